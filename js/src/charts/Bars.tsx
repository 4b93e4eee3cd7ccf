import type { BarRow, BarsChart } from "../blocks/shapes";
import {
  AXIS_HEIGHT,
  AxisAlong,
  Canvas,
  type ChartProps,
  legendOf,
  pickable,
  seatClass,
  swatch,
} from "./parts";
import { clipped, type Scale, scaleOf, widthOf } from "./scale";

const [LABEL, BAR, GAP] = [16, 11, 4];

/** Of two series, the first is drawn hollow. An estimate is pale, with whiskers. */
export function Bars({ chart, width, title, onPick }: ChartProps<BarsChart>) {
  const { rows, series, axis } = chart;
  const several = series.length > 1;
  const keys = series.map((name, n) => ({
    name,
    swatch: swatch(`mj-seatless ${kindOf(n, several)}`),
  }));
  const { legend, bottom: top } = legendOf(keys, width, 0);
  // Several bars have their figures beside them; a single one has it on the label's line.
  const aside = several ? Math.max(...rows.flatMap((row) => row.texts.map(widthOf))) + 8 : 1;
  const values = rows.flatMap((row) => [...row.values, ...(row.intervals?.flat() ?? [])]);
  const x = scaleOf(axis, values, 1, width - aside, Math.max(3, width / 90));
  const step = LABEL + GAP + BAR * Math.max(1, series.length);
  const floor = top + step * rows.length;
  return (
    <Canvas width={width} height={floor + AXIS_HEIGHT} title={title}>
      {legend}
      {rows.map((row, n) => (
        <g
          key={n}
          class={seatClass(row.seat)}
          style={row.paint ? { "--seat": row.paint } : {}}
          transform={`translate(0 ${top + n * step})`}
          {...pickable(`${row.label}: ${row.texts.join(", ")}`, row.pick, onPick)}
        >
          <rect class="mj-row" width={width} height={step} />
          <Row {...{ row, x, width, several }} />
        </g>
      ))}
      <path class="mj-zero" d={`M0 ${floor}H${width - aside}`} />
      <AxisAlong axis={axis} x={x} y={floor} width={width - aside} />
    </Canvas>
  );
}

const kindOf = (series: number, several: boolean) =>
  several && series === 0 ? "mj-bar mj-hollow" : "mj-bar";

function Row(props: { row: BarRow; x: Scale; width: number; several: boolean }) {
  const { row, x, width, several } = props;
  const room = several ? width : width - widthOf(row.texts[0] ?? "") - 8;
  return (
    <>
      <text y={12}>{clipped(row.label, room)}</text>
      {row.values.map((value, n) => {
        const [y, interval] = [LABEL + n * BAR, row.intervals?.[n]];
        return (
          <g key={n}>
            <path class="mj-zero" d={`M${x.at(0)} ${y - 1}v${BAR}`} />
            <rect
              class={`${kindOf(n, several)} ${interval ? "mj-estimate" : ""}`}
              x={x.at(Math.min(0, value))}
              y={y}
              width={Math.abs(x.at(value) - x.at(0))}
              height={BAR - 2}
            />
            {interval && (
              <path
                class="mj-whisker"
                d={`M${x.at(interval[0])} ${y}v9m0-4.5H${x.at(interval[1])}m0-4.5v9`}
              />
            )}
            <text class="mj-value" x={width} y={several ? y + 8.5 : 12}>
              {row.texts[n]}
            </text>
          </g>
        );
      })}
    </>
  );
}
