// What has been entered in New game is kept apart from any one edition, so another box loses none.
import { range } from "d3-array";
import type { EditionOffer, NewGameForm, NewPlayer } from "../protocol";

export interface Draft extends NewGameForm {
  /** Only the house rules that were changed here. */
  options: NewGameForm["options"];
  /** The usual bot's name in the edition that `players` were entered for. */
  opponent: string;
}

export const PERSON = "person";
export const NORMAL = "normal";

export const isBuiltIn = (offer: EditionOffer, kind: string) =>
  kind in offer.levels || kind in offer.otherBots;

/** An edition has its own rules, bots and pieces, and may seat fewer. */
export function formOf({ opponent, ...draft }: Draft, offer: EditionOffer): NewGameForm {
  const options = { ...offer.options };
  for (const rule of offer.rules) {
    const value = draft.options[rule.name];
    const offered = rule.type !== "choice" || rule.choices.some(([key]) => key === value);
    if (value !== undefined && offered) options[rule.name] = value;
  }
  const has = (kind: string) => isBuiltIn(offer, kind) || offer.kinds.some(([key]) => key === kind);
  const seated = draft.players.slice(0, offer.most);
  const free = range(offer.most).filter((piece) => !seated.some((each) => each.piece === piece));
  const players = seated.map(({ name, kind, piece, settings }) => ({
    name: name === opponent ? offer.opponent : name,
    kind: has(kind) ? kind : NORMAL,
    piece: piece !== undefined && piece < offer.most ? piece : free.shift(),
    settings: offer.botSettings.length && has(kind) ? settings : {},
  }));
  return { ...draft, options, players };
}

/** Choosing a piece that is taken swaps the two. */
export function withPiece(players: NewPlayer[], seat: number, piece: number): NewPlayer[] {
  const old = players[seat]?.piece;
  return players.map((player, number) =>
    number === seat || player.piece === piece
      ? { ...player, piece: number === seat ? piece : old }
      : player,
  );
}
