import type { ComponentChildren } from "preact";
import type { Axis, Pick } from "../protocol";
import { clipped, labelsAlong, type Scale, scaleOf, widthOf, within } from "./scale";

export interface ChartProps<Chart> {
  chart: Chart;
  width: number;
  title: string;
  onPick: (pick: Pick) => void;
}

interface CanvasProps {
  width: number;
  height: number;
  title: string;
  children: ComponentChildren;
}

export function Canvas({ width, height, title, children }: CanvasProps) {
  const viewBox = `0 0 ${width} ${height}`;
  return (
    <svg class="mj-chart" {...{ width, height, viewBox }} role="group" aria-label={title}>
      {children}
    </svg>
  );
}

export const seatClass = (seat?: number | null) =>
  typeof seat === "number" ? `mj-seat-${seat}` : "mj-seatless";

// A shape for each seat, so that no line is known by its colour alone.
const SHAPES = [
  "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
  "M0-4.5l4.3 7.5h-8.6z",
  "M-3.2-3.2h6.4v6.4h-6.4z",
  "M0-5l1.4 3.2 3.4.3-2.6 2.3.8 3.4-3-1.8-3 1.8.8-3.4-2.6-2.3 3.4-.3z",
  "M0-4.6l4.6 4.6-4.6 4.6-4.6-4.6z",
  "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",
  "M0 4.5l4.3-7.5h-8.6z",
  "M1.5-4a4.2 4.2 0 1 0 2.5 5.5a3.8 3.8 0 0 1-2.5-5.5z",
];

export function Marker({ seat, x, y }: { seat: number | null; x: number; y: number }) {
  const d = SHAPES[seat ?? 0];
  return <path class={`mj-marker ${seatClass(seat)}`} d={d} transform={`translate(${x} ${y})`} />;
}

export interface Key {
  name: string;
  swatch: ComponentChildren;
}

/** Keys set out in rows from `top`. Returns them, and where they end. */
export function legendOf(keys: Key[], width: number, top: number) {
  let [x, y] = [0, top + 8];
  const names = keys.map(({ name }) => name);
  const drawn = keys.map(({ name, swatch }, n) => {
    const text = clipped(name, width - 16, names);
    const span = widthOf(text) + 26;
    if (x && x + span - 10 > width) [x, y] = [0, y + 16];
    x += span;
    return (
      <g key={n} transform={`translate(${x - span + 6} ${y})`}>
        {swatch}
        <text x={9} y={4}>
          {text}
        </text>
      </g>
    );
  });
  return { legend: drawn, bottom: keys.length ? y + 10 : top };
}

export const swatch = (kind: string, fill?: string) => (
  <rect class={kind} fill={fill} x={-5} y={-5} width={10} height={10} rx={2} />
);

export const AXIS_HEIGHT = 32;

interface AxisProps {
  axis: Axis;
  x: Scale;
  y: number;
  width: number;
  /** Where the axis stops, if that is short of the chart's edge. */
  end?: number;
}

export function AxisAlong({ axis, x, y, width, end = width }: AxisProps) {
  const label = clipped(axis.label, width);
  return (
    <g class="mj-axis" text-anchor="middle">
      {labelsAlong(x, width).map((tick) => (
        <text key={tick.x} x={tick.x} y={y + 13}>
          {tick.text}
        </text>
      ))}
      <text x={within(label, (x.at(x.ticks[0] ?? 0) + end) / 2, width)} y={y + 27}>
        {label}
      </text>
    </g>
  );
}

interface Data {
  axis: Axis;
  values: number[];
}

/** Two labelled axes with grid lines. Returns them, their scales, and their extent. */
export function plotOf(across: Data, up: Data, width: number, height?: number) {
  const [top, floor] = [22, 22 + (height ?? Math.min(220, Math.max(115, width * 0.4)))];
  const y = scaleOf(up.axis, up.values, floor, top, 4);
  const left = Math.max(...y.ticks.map((value) => widthOf(y.text(value)))) + 7;
  const x = scaleOf(across.axis, across.values, left, width - 6, Math.max(3, width / 90));
  const axes = (
    <>
      <g class="mj-axis">
        <text y={10}>{clipped(up.axis.label, width)}</text>
        {y.ticks.map((value) => (
          <g key={value} transform={`translate(0 ${y.at(value)})`}>
            <path class={value ? "mj-grid" : "mj-zero"} d={`M${left} 0H${width}`} />
            <text x={left - 5} y={4} text-anchor="end">
              {y.text(value)}
            </text>
          </g>
        ))}
      </g>
      <AxisAlong axis={across.axis} x={x} y={floor} width={width} />
    </>
  );
  return { x, y, axes, top, floor, left };
}

/** What makes part of a chart a button. */
export function pickable(label: string, pick: Pick | undefined, onPick: (pick: Pick) => void) {
  if (!pick) return {};
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onClick: () => onPick(pick),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== " " && (event.key !== "Enter" || event.shiftKey)) return;
      event.preventDefault();
      onPick(pick);
    },
  } as const;
}
