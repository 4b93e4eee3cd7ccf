import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import { Choice, Rule } from "../controls/fields";
import { PieceChoices } from "../players/PiecePicker";
import type { Board, EditionOffer, NewPlayer } from "../protocol";
import { withPiece } from "./draft";

const PERSON = "person";

interface Props {
  board: Board;
  offer: EditionOffer;
  players: NewPlayer[];
  onChange: (players: NewPlayer[]) => void;
}

export function Seats({ board, offer, players, onChange }: Props) {
  const [picking, setPicking] = useState<number | null>(null);
  return (
    <fieldset>
      <legend>Players</legend>
      {players.map((player, seat) => {
        const change = (part: Partial<NewPlayer>) =>
          onChange(players.with(seat, { ...player, ...part }));
        const pawn = board.pawnNames[player.piece ?? seat];
        // A person who takes the usual bot's seat does not take its name.
        const nameAs = (kind: string) =>
          kind === PERSON && player.name === offer.opponent ? "" : player.name;
        return (
          <Fragment key={seat}>
            <div class="mj-seat">
              <Button
                label={`Change the piece of player ${seat + 1}`}
                pressed={picking === seat}
                onPress={() => setPicking(picking === seat ? null : seat)}
              >
                <Piece board={board} name={`choice-${player.piece}`} />
              </Button>
              <input
                aria-label={`Name of player ${seat + 1}`}
                placeholder={pawn}
                maxLength={40}
                value={player.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
              <Choice
                label={`Who plays seat ${seat + 1}`}
                quiet
                choices={offer.kinds}
                value={player.kind}
                onChange={(kind) => change({ kind, name: nameAs(kind), settings: {} })}
              />
              <Button
                icon="close"
                label={`Remove player ${seat + 1}`}
                whyNot={players.length <= offer.fewest && `A game needs ${offer.fewest} players.`}
                onPress={() => {
                  setPicking(null);
                  onChange(players.toSpliced(seat, 1));
                }}
              />
            </div>
            {picking === seat && (
              <PieceChoices
                board={board}
                count={offer.most}
                chosen={player.piece}
                onChoose={(piece) => onChange(withPiece(players, seat, piece))}
              />
            )}
            <BotSettings
              offer={offer}
              player={{ ...player, name: player.name || (pawn ?? "") }}
              onChange={(settings) => change({ settings })}
            />
          </Fragment>
        );
      })}
      <Button
        icon="add"
        repeats
        whyNot={players.length >= offer.most && `${offer.name} takes at most ${offer.most}.`}
        onPress={() => onChange([...players, { name: "", kind: PERSON }])}
      >
        Add a player
      </Button>
    </fieldset>
  );
}

interface SettingsProps {
  offer: EditionOffer;
  player: NewPlayer;
  onChange: (settings: NewPlayer["settings"]) => void;
}

function BotSettings({ offer, player, onChange }: SettingsProps) {
  const usual = offer.usualSettings[player.kind];
  if (!usual) return null;
  const values = { ...usual, ...player.settings };
  const changed = offer.botSettings.some(({ name }) => values[name] !== usual[name]);
  return (
    <details class="mj-bot-settings">
      <summary>
        How {player.name} plays{changed && " (changed)"}
      </summary>
      {offer.botSettings.map((rule) => (
        <Rule
          key={rule.name}
          rule={rule}
          value={values[rule.name] ?? null}
          onChange={(value) => onChange({ ...player.settings, [rule.name]: value })}
        />
      ))}
      <Button whyNot={!changed && "Nothing has been changed."} onPress={() => onChange({})}>
        Back to the usual
      </Button>
    </details>
  );
}
