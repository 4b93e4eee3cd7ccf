import { Piece } from "../board/art";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";

const percent = (share: number) => Math.round(100 * share);

export function WinBar({ viewer }: { viewer: Viewer }) {
  const { board, animator } = viewer;
  const { answer, busy } = useAnswer(viewer, "winBar", animator.showing ? NOT_NOW : null);
  const wins = answer?.wins ?? [];
  return (
    <section class="mj-win-bar" aria-label="Chances of winning" aria-busy={busy}>
      <div>
        {wins.map(([value], seat) => (
          <i key={seat} class={`mj-seat-${seat}`} style={{ width: `${100 * value}%` }} />
        ))}
      </div>
      <p>
        {wins.map(([value, low, high], seat) => (
          <span key={seat} hidden={viewer.frame.scene.players[seat]?.out}>
            <Piece board={board} name={`pawn-${seat}`} alt={board.players[seat]?.name} />{" "}
            <b>{percent(value)}%</b> {low < high && `(${percent(low)}–${percent(high)})`}
          </span>
        ))}
      </p>
      <small>{answer?.note ?? "Working out who is winning…"}</small>
    </section>
  );
}
