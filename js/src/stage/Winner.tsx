import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { hasReview } from "../panel/Review";
import type { Assets, Board, Frame } from "../protocol";

interface Props {
  viewer: Viewer;
  result: NonNullable<Frame["result"]>;
  onNewGame: () => void;
}

export function Winner({ viewer, result, onNewGame }: Props) {
  const { board, frame } = viewer;
  const again = viewer.can("again") && !(frame.watchAgain || frame.simulated);
  return (
    <div class={`mj-winner mj-seat-${result.winners[0]}`} data-counted={!!result.assets}>
      <div class="mj-podium">
        <Piece board={board} name="trophy" />
        {result.winners.map((seat) => (
          <Piece key={seat} board={board} name={`pawn-${seat}`} />
        ))}
      </div>
      <p class="mj-title" data-long={result.title.length > 24}>
        {result.title}
      </p>
      {result.assets && <Sums board={board} assets={result.assets} />}
      <div class="mj-answers" hidden={!!frame.shared}>
        {again ? (
          <Button
            class="mj-big"
            icon={viewer.young ? "again" : undefined}
            onPress={() => viewer.connection.act({ action: "again" })}
          >
            Play again
          </Button>
        ) : (
          <Button class="mj-big" onPress={() => viewer.replayer.seek(0)}>
            Watch again
          </Button>
        )}
        {hasReview(viewer) && !viewer.young && (
          <Button class="mj-small" onPress={() => viewer.coaching.startReview()}>
            Review the game
          </Button>
        )}
        {again && viewer.can("new") && (
          <Button class="mj-small mj-change" onPress={onNewGame}>
            Change the game
          </Button>
        )}
      </div>
    </div>
  );
}

function Sums({ board, assets: { parts, rows } }: { board: Board; assets: Assets }) {
  const adds = parts.length > 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="mj-assets" aria-label="What each player has" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {parts.map((part, n) => (
              <th key={part} scope="col">
                {n ? `+ ${part}` : part}
              </th>
            ))}
            {adds && <th scope="col">= Assets</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, amounts, total }) => (
            <tr key={seat}>
              <th scope="row">
                <div>
                  <Piece board={board} name={`pawn-${seat}`} />
                  {board.players[seat]?.name}
                </div>
              </th>
              {(adds ? [...amounts, total] : amounts).map((amount, n) => (
                <td key={n}>{amount}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {adds && <small>Deeds count at their price, or half if mortgaged; buildings at cost.</small>}
    </section>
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
