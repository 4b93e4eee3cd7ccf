import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import { PieceChoices } from "../players/PiecePicker";
import type { Board, EditionOffer, NewPlayer } from "../protocol";
import { BotLevel } from "./BotLevel";
import { isBuiltIn, NORMAL, PERSON, withPiece } from "./draft";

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
                value={isBuiltIn(offer, player.kind) ? NORMAL : player.kind}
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
            {isBuiltIn(offer, player.kind) && (
              <BotLevel
                offer={offer}
                player={{ ...player, name: player.name || (pawn ?? "") }}
                onChange={change}
              />
            )}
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
      {players.some(({ kind }) => isBuiltIn(offer, kind)) && (
        <p class="mj-about-levels">{offer.aboutLevels}</p>
      )}
    </fieldset>
  );
}
