import { Piece } from "../art";
import { Button } from "../Button";
import type { Frame } from "../protocol";
import type { Viewer } from "../viewer";

interface Props {
  viewer: Viewer;
  result: NonNullable<Frame["result"]>;
  onNewGame: () => void;
}

export function Winner({ viewer, result, onNewGame }: Props) {
  const { board } = viewer;
  return (
    <div class={`mj-winner mj-seat-${result.winners[0]}`}>
      <div class="mj-podium">
        <Piece board={board} name="trophy" />
        {result.winners.map((seat) => (
          <Piece key={seat} board={board} name={`pawn-${seat}`} />
        ))}
      </div>
      <p class="mj-title" data-long={result.title.length > 24}>
        {result.title}
      </p>
      <div class="mj-answers">
        {viewer.source.live ? (
          <>
            <Button
              class="mj-big"
              icon={viewer.young ? "again" : undefined}
              onPress={() => viewer.link.act({ action: "again" })}
            >
              Play again
            </Button>
            <Button class="mj-small" onPress={onNewGame}>
              Change the game
            </Button>
          </>
        ) : (
          <Button class="mj-big" onPress={() => viewer.replayer.seek(0)}>
            Watch again
          </Button>
        )}
      </div>
    </div>
  );
}

const SCRAPS = 48;

export function Confetti() {
  return (
    <div class="mj-confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, n) => (
        <i
          key={n}
          class={`mj-seat-${n % 8}`}
          style={{ left: `${(n * 37) % 100}%`, "--late": ((n * 29) % SCRAPS) / SCRAPS }}
        />
      ))}
    </div>
  );
}
