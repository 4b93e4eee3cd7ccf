import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";

const NAMES = ["Dinosaur", "Rocket", "Frog", "Duck", "Octopus", "Whale", "Rabbit", "Owl"];

/** Choosing a piece that is taken swaps the two, but a young player's choice is safe. */
export function PiecePicker({ viewer, seat }: { viewer: Viewer; seat: number }) {
  const { board } = viewer;
  const choose = (piece: number) => {
    const old = board.pawns[seat] ?? 0;
    const swapped = board.pawns.map((each) => (each === piece ? old : each));
    viewer.connection.act({ action: "pieces", value: swapped.with(seat, piece) });
    viewer.pickPiece(null);
  };
  const taken = (piece: number) => {
    const holder = board.pawns.indexOf(piece);
    const safe = viewer.young && holder !== seat && viewer.havePicked.has(holder);
    return safe && `${board.players[holder]?.name} has that one. Pick another!`;
  };
  return (
    <div class="mj-lesson mj-pieces-to-pick">
      <p class="mj-question">{board.players[seat]?.name}, pick a piece!</p>
      <div>
        {NAMES.slice(0, board.pawnChoices).map((name, piece) => (
          <Button
            key={name}
            label={name}
            pressed={piece === board.pawns[seat]}
            whyNot={taken(piece)}
            onPress={() => choose(piece)}
          >
            <Piece board={board} name={`choice-${piece}`} />
          </Button>
        ))}
      </div>
    </div>
  );
}
