import { Framed } from "../blocks/Figure";
import { AXIS_HEIGHT, Canvas, legendOf, swatch } from "../charts/parts";
import { scaleOf } from "../charts/scale";
import { Bars, laidOut, slotsOf } from "../lab/marks";
import { Axis, Grid, LEFT, TOP } from "../lab/Totals";
import type { ClassPredictions, OverlayFigure } from "../protocol";
import { Answers } from "./Answers";

export function Predictions({ drawn, asked }: ClassPredictions) {
  if (!drawn.length && !asked.length) return <p class="mj-empty">There are no predictions yet.</p>;
  return (
    <div class="mj-class-cards" data-wide>
      {drawn.map((figure) => (
        <section key={figure.title} class="mj-class-card">
          <Framed figure={figure} draw={(width) => <Overlay {...figure} room={width} />} />
        </section>
      ))}
      {asked.map(({ text, answers }, n) => (
        <section key={n} class="mj-class-card">
          <h3>{text}</h3>
          <Answers answers={answers} />
        </section>
      ))}
    </div>
  );
}

/** A line joins the tops of each pupil's bars, since thirty sets of bars would hide each other. */
function Overlay({ chart, title, room }: OverlayFigure & { room: number }) {
  const { totals, drawings, mean } = chart;
  const [width, floor] = [laidOut(room), TOP + Math.min(280, 0.55 * room)];
  const scale = scaleOf(chart.y, mean, floor, TOP, 5);
  const slots = slotsOf(totals.length, LEFT, width, scale);
  const keys = [
    { name: "Each pupil", swatch: <path class="mj-class-lines" d="M-6 0h12" /> },
    { name: "The class's mean", swatch: swatch("mj-predicted") },
  ];
  const { legend, bottom } = legendOf(keys, width, floor + AXIS_HEIGHT);
  return (
    <Canvas width={width} height={bottom} title={title}>
      <Grid scale={scale} label={chart.y.label} width={width} />
      <Bars kind="mj-predicted" slots={slots} shares={mean} span={[-0.34, 0.34]} />
      <g class="mj-class-lines" stroke-opacity={Math.min(0.8, 2 / Math.sqrt(drawings.length))}>
        {drawings.map((shares, n) => (
          <path key={n} d={`M${shares.map((share, x) => `${slots.x(x)} ${slots.y(share)}`)}`} />
        ))}
      </g>
      <Axis {...{ chart, slots, width, floor }} />
      {legend}
    </Canvas>
  );
}
