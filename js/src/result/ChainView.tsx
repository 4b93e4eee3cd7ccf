import { useMemo, useRef, useState } from "preact/hooks";
import { layOut, UPRIGHT_BELOW } from "../board/geometry";
import { HeatLabels, HeatMap } from "../board/Heat";
import { edgesOf, Squares } from "../board/Squares";
import { Choice } from "../controls/fields";
import { useWidth } from "../controls/width";
import type { ShownChain } from "../protocol";
import type { Ask } from "./ask";
import { Matrix } from "./Matrix";

const percent = (share: number) =>
  share < 0.00005 ? "<0.01%" : `${(100 * share).toFixed(share < 0.09995 ? 2 : 1)}%`;

export function ChainView({ chain, ask }: { chain: ShownChain; ask: Ask }) {
  const { board, states, step } = chain;
  const root = useRef<HTMLDivElement>(null);
  const upright = useWidth(root, UPRIGHT_BELOW) < UPRIGHT_BELOW;
  const layout = useMemo(
    () => layOut(board.squares.length, board.shape, upright),
    [board, upright],
  );
  const [{ start, after }, setStart] = useState({ start: 0, after: chain.after });
  const [n, setN] = useState(1);
  const startAt = (state: number) =>
    ask(
      state,
      ({ answer }) => answer && setStart({ start: state, after: answer as ShownChain["after"] }),
    );
  const heat = (after[n] ?? chain.longRun).flatMap((share, square) =>
    share ? [{ square, share, text: percent(share) }] : [],
  );
  const when = n < after.length ? `After ${n} ${step}${n === 1 ? "" : "s"}` : "In the long run";
  return (
    <div class="mj-chain" ref={root} data-upright={upright}>
      <div class="mj-board" style={edgesOf(layout)}>
        <svg
          class="mj-ring"
          viewBox={`0 0 ${layout.width} ${layout.height}`}
          role="img"
          aria-label={heat.map((h) => `${board.squares[h.square]?.name} ${h.text}`).join(", ")}
        >
          <Squares board={board} layout={layout} heat={heat} />
          <HeatMap board={board} layout={layout} heat={heat} />
          <HeatLabels board={board} layout={layout} heat={heat} />
        </svg>
        <div class="mj-stage mj-dial">
          <p>Where is the pawn?</p>
          <b role="status">{when}</b>
          <input
            type="range"
            aria-label={`Number of ${step}s`}
            aria-valuetext={when}
            max={after.length}
            value={n}
            onInput={(event) => setN(event.currentTarget.valueAsNumber)}
          />
          <small>
            <span>0</span> <span>long run</span>
          </small>
          <Choice
            label="Starting from"
            choices={states.map((label, state) => [`${state}`, label])}
            value={`${start}`}
            onChange={(state) => startAt(Number(state))}
          />
        </div>
      </div>
      <Matrix states={states} rows={chain.rows} start={start} step={step} onRow={startAt} />
    </div>
  );
}
