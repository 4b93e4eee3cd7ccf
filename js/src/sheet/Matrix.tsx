import { useMemo } from "preact/hooks";
import { Figure } from "../blocks/Figure";

export type MatrixRow = [to: number, chance: number, exactly: string][];

interface Props {
  states: string[];
  rows: MatrixRow[];
  start: number;
  step: string;
  onRow: (state: number) => void;
}

const MOST_WRITTEN = 9;

/** The whole matrix as shades, and one row of it in exact fractions. */
export function Matrix({ states, rows, start, step, onRow }: Props) {
  const size = states.length;
  const cells = useMemo(() => {
    const most = rows.flat().reduce((high, [, chance]) => Math.max(high, chance), 0);
    return rows.flatMap((row, y) =>
      row.map(([x, chance, exactly]) => (
        <g key={`${x} ${y}`}>
          <rect
            class="mj-hot"
            {...{ x, y }}
            width={1}
            height={1}
            fill-opacity={Math.sqrt(chance / most) * (size > MOST_WRITTEN ? 1 : 0.6)}
          />
          {size <= MOST_WRITTEN && (
            <text x={x + 0.5} y={y + 0.6} font-size={Math.min(0.3, 1.4 / exactly.length)}>
              {exactly}
            </text>
          )}
        </g>
      )),
    );
  }, [rows, size]);
  const choose = (event: MouseEvent) => {
    const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
    onRow(Math.max(0, Math.min(size - 1, Math.floor(((event.clientY - top) / height) * size))));
  };
  const table = {
    columns: ["To", "Chance"],
    rows: (rows[start] ?? []).map(([to, chance, exactly]) => [
      states[to] ?? "",
      [exactly, chance] as [string, number],
    ]),
  };
  return (
    <div class="mj-matrix">
      <b>
        The {size} × {size} matrix for one {step}
      </b>
      <div>
        <small>From</small>
        <small>To</small>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: "Starting from" does the same */}
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The matrix" onClick={choose}>
          {cells}
          <rect class="mj-chosen" y={start} width={size} height={1} />
        </svg>
      </div>
      <Figure
        figure={{
          type: "figure",
          title: `The row for ${states[start]}`,
          chart: null,
          table,
          note: "",
        }}
        onPick={() => {}}
      />
    </div>
  );
}
