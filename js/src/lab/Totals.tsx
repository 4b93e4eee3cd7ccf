import { AXIS_HEIGHT, Canvas, type Key, legendOf, swatch } from "../charts/parts";
import { amountOf, type Scale, scaleOf, widthOf } from "../charts/scale";
import type { SampleBars, TotalsChart, TotalsFigure } from "../protocol";
import type { Slots, Span } from "./marks";
import { Bands, Bars, Exact, Labels, laidOut, slotsOf, TotalLabels, truthSwatch } from "./marks";
import { type Predict, Prediction } from "./Prediction";

export const [TOP, LEFT] = [22, 34];
const ALONE: Span = [-0.3, 0.3];
const FIRST: Span = [-0.4, 0.12];
const SECOND: Span = [0.16, 0.4];

interface Props extends TotalsFigure {
  width: number;
  /** It has the screen to itself. */
  tall: boolean;
  /** The most that a tall one's bars may have. */
  height?: number;
  predict?: Predict;
  /** What the legend calls the prediction. */
  predictor?: string;
  /** Each group's shares. */
  dots?: number[][];
}

export function Totals({
  chart,
  title,
  predict,
  predictor,
  tall,
  height = 310,
  dots,
  ...room
}: Props) {
  const { totals, prediction, rolled, simulated, exact, band, labels } = chart;
  const width = laidOut(room.width);
  const floor = TOP + (tall ? Math.min(height, 0.6 * room.width) : 170);
  const heights = [prediction, rolled?.shares, simulated?.shares, exact, band?.flat()];
  const scale = scaleOf(
    chart.y,
    [...heights, ...(dots ?? [])].flatMap((each) => each ?? []),
    floor,
    TOP,
    5,
  );
  const slots = slotsOf(totals.length, LEFT, width, scale);
  const span = simulated || prediction?.some(Boolean) ? FIRST : ALONE;
  const { legend, bottom } = legendOf(
    keysOf(chart, !!predict, !!dots, predictor),
    width,
    floor + AXIS_HEIGHT,
  );
  return (
    <Canvas width={width} height={bottom} title={title}>
      <Grid scale={scale} label={chart.y.label} width={width} />
      <Bands slots={slots} band={band} />
      {rolled && <Bars kind="mj-rolled" slots={slots} shares={rolled.shares} span={span} />}
      {simulated && (
        <Bars kind="mj-simulated" slots={slots} shares={simulated.shares} span={SECOND} />
      )}
      {dots && <Dots slots={slots} groups={dots} />}
      {prediction && (
        <Prediction
          {...{ slots, totals, predict, labels, top: TOP }}
          shares={prediction}
          span={rolled && span === FIRST ? SECOND : ALONE}
        />
      )}
      <Exact slots={slots} exact={exact} />
      {rolled && !simulated && !dots && (
        <Counts slots={slots} sample={rolled} {...{ span, exact }} />
      )}
      <Axis {...{ chart, slots, width, floor }} />
      {legend}
    </Canvas>
  );
}

function keysOf(chart: TotalsChart, open: boolean, dots: boolean, predictor = "Your prediction") {
  const { prediction, rolled, simulated, exact, band } = chart;
  const predicted = open || prediction?.some(Boolean);
  const keys: (Key | false | null | undefined)[] = [
    predicted && { name: predictor, swatch: swatch("mj-predicted") },
    rolled && { name: rolled.name, swatch: swatch("mj-rolled") },
    dots && { name: "Each group", swatch: <circle class="mj-dots" r={2.5} /> },
    simulated && { name: simulated.name, swatch: swatch("mj-simulated") },
    exact && { name: "Exact chance", swatch: truthSwatch },
    band && {
      name: dots ? "Ordinary for a class" : "Ordinary variation",
      swatch: swatch("mj-ordinary"),
    },
  ];
  return keys.filter((key) => !!key);
}

interface AxisProps {
  chart: Pick<TotalsChart, "totals" | "labels" | "ticks" | "x">;
  slots: Slots;
  width: number;
  floor: number;
}

export function Axis({ chart: { totals, labels, ticks, x }, slots, width, floor }: AxisProps) {
  return (
    <>
      {labels && ticks ? (
        <Labels {...{ slots, labels, ticks }} />
      ) : (
        <TotalLabels slots={slots} totals={totals} />
      )}
      <text class="mj-axis" x={(LEFT + width) / 2} y={floor + 28} text-anchor="middle">
        {x}
      </text>
    </>
  );
}

export function Grid({ scale, label, width }: { scale: Scale; label: string; width: number }) {
  return (
    <g class="mj-axis">
      <text y={10}>{label}</text>
      {scale.ticks.map((share) => (
        <g key={share} transform={`translate(0 ${scale.at(share)})`}>
          <path class={share ? "mj-grid" : "mj-zero"} d={`M${LEFT} 0H${width}`} />
          <text x={LEFT - 5} y={4} text-anchor="end">
            {amountOf("%", share)}
          </text>
        </g>
      ))}
    </g>
  );
}

interface CountsProps {
  slots: Slots;
  sample: SampleBars;
  span: Span;
  exact?: number[];
}

/** Each bar's count stands at its foot, where the bar and the exact line leave room. */
function Counts({ slots, sample: { counts, shares }, span: [from, to], exact }: CountsProps) {
  const texts = counts.map((count) => count.toLocaleString("en-US"));
  if (texts.some((text) => widthOf(text) + 3 > (to - from) * slots.step)) return null;
  return (
    <g class="mj-counts" text-anchor="middle">
      {shares.map(
        (share, n) =>
          slots.floor - slots.y(Math.min(share, exact?.[n] ?? 1)) >= 13 && (
            <text key={n} x={slots.x(n) + ((from + to) / 2) * slots.step} y={slots.floor - 3}>
              {texts[n]}
            </text>
          ),
      )}
    </g>
  );
}

/** Spread across the slot, since many groups have just the same share. */
function Dots({ slots: { x, y, step }, groups }: { slots: Slots; groups: number[][] }) {
  const radius = Math.min(2.3, Math.max(1, step / 2 / Math.sqrt(3 * groups.length)));
  return (
    <g class="mj-dots">
      {groups.map((shares, group) =>
        shares.map((share, n) => (
          <circle
            key={`${group} ${n}`}
            cx={x(n) + step * 0.76 * ((group + 0.5) / groups.length - 0.5)}
            cy={y(share)}
            r={radius}
          />
        )),
      )}
    </g>
  );
}
