import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Board } from "../protocol";

/** Choosing a piece that is taken swaps the two, but not a young player's or another device's. */
export function PiecePicker({ viewer, seat }: { viewer: Viewer; seat: number }) {
  const { board } = viewer;
  const choose = (piece: number) => {
    viewer.connection.act({ action: "piece", value: { seat, piece } });
    viewer.pickPiece(null);
  };
  const taken = (piece: number) => {
    const holder = board.pawns.indexOf(piece);
    const safe = !viewer.plays(holder) || (viewer.young && viewer.havePicked.has(holder));
    return safe && holder >= 0 && holder !== seat && "That one is taken. Pick another!";
  };
  return (
    <div class="mj-tutor mj-pieces-to-pick">
      <p class="mj-question">{board.players[seat]?.name}, pick a piece!</p>
      <PieceChoices
        board={board}
        count={board.pawnChoices}
        chosen={board.pawns[seat]}
        whyNot={taken}
        onChoose={choose}
      />
    </div>
  );
}

interface ChoicesProps {
  board: Board;
  count: number;
  chosen?: number;
  whyNot?: (piece: number) => string | false;
  onChoose: (piece: number) => void;
}

export function PieceChoices({ board, count, chosen, whyNot, onChoose }: ChoicesProps) {
  return (
    <div class="mj-piece-choices">
      {board.pawnNames.slice(0, count).map((name, piece) => (
        <Button
          key={name}
          label={name}
          pressed={piece === chosen}
          whyNot={whyNot?.(piece)}
          onPress={() => onChoose(piece)}
        >
          <Piece board={board} name={`choice-${piece}`} />
        </Button>
      ))}
    </div>
  );
}
