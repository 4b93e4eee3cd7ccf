// What has been entered in New game is kept apart from any one edition, so another box loses none.
import type { EditionOffer, NewGameForm, NewPlayer } from "../protocol";

export interface Draft extends NewGameForm {
  /** Only the house rules that were changed here. */
  options: NewGameForm["options"];
  /** The usual bot's name in the edition that `players` were entered for. */
  opponent: string;
}

/** An edition has its own rules and bots, and may seat fewer. */
export function formOf({ opponent, ...draft }: Draft, offer: EditionOffer): NewGameForm {
  const options = { ...offer.options };
  for (const rule of offer.rules) {
    const value = draft.options[rule.name];
    const offered = rule.type !== "choice" || rule.choices.some(([key]) => key === value);
    if (value !== undefined && offered) options[rule.name] = value;
  }
  const kinds = offer.kinds.map(([kind]) => kind);
  const players = draft.players.slice(0, offer.most).map(({ name, kind, settings }) => ({
    name: name === opponent ? offer.opponent : name,
    kind: kinds.includes(kind) ? kind : (kinds[1] ?? kind),
    settings: offer.botSettings.length && kinds.includes(kind) ? settings : {},
  }));
  return { ...draft, options, players };
}

/** A person with a name that nobody has: the number of their seat, or else the next that is free. */
export function newcomer(players: NewPlayer[]): NewPlayer {
  let number = players.length + 1;
  while (players.some(({ name }) => name === `Player ${number}`)) number++;
  return { name: `Player ${number}`, kind: "person" };
}
