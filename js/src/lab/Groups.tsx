import { Canvas, legendOf, swatch } from "../charts/parts";
import { amountOf, clipped, PLAIN, scaleOf, widthOf } from "../charts/scale";
import type { GroupsFigure } from "../protocol";
import { Bands, Bars, Exact, type Slots, slotsOf, TotalLabels, truthSwatch } from "./marks";

const [HEAD, LEFT, GAP, NARROWEST] = [16, 32, 12, 90];
const [TITLE, FOOT, ROOM] = [18, 20, 440];

/** A small chart for each group, all to one scale. */
export function Groups({ chart, title, width }: GroupsFigure & { width: number }) {
  const { groups, totals, exact, usual } = chart;
  const fit = Math.max(1, Math.floor((width - LEFT) / (NARROWEST + GAP)));
  const across = Math.min(fit, Math.ceil(Math.sqrt(groups.length)));
  const rows = Math.ceil(groups.length / across);
  const step = (width - LEFT + GAP - 4) / across;
  const plot = Math.max(40, Math.min(0.8 * step, (ROOM - HEAD) / rows - TITLE - FOOT));
  const scale = scaleOf(chart.y, exact ?? [], TITLE + plot, TITLE, plot < 80 ? 2 : 4);
  const slots = slotsOf(totals.length, 0, step - GAP, scale);
  const alike = groups.every(({ size }) => size === usual);
  const tall = TITLE + plot + FOOT;
  const keys = exact
    ? [
        { name: "Exact chance", swatch: truthSwatch },
        { name: "Ordinary variation", swatch: swatch("mj-ordinary") },
      ]
    : [];
  const { legend, bottom } = legendOf(keys, width, HEAD + rows * tall);
  const names = groups.map(({ name }) => name);
  const corner = (n: number) =>
    `${LEFT + (n % across) * step} ${HEAD + Math.floor(n / across) * tall}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="mj-multiples" tabIndex={0} aria-label="The separate charts">
      <Canvas width={width} height={bottom} title={title}>
        <text class="mj-axis" y={10}>
          Share of {usual}
          {alike ? "" : " unless marked"}, by {chart.x.toLowerCase()}
        </text>
        {groups.map(({ name, size, shares, band, winner }, n) => (
          <g key={name} transform={`translate(${corner(n)})`}>
            <title>{`${name}: ${size}`}</title>
            <text y={13} font-weight={700}>
              {clipped(
                name,
                PLAIN * (step - GAP - (size === usual ? 0 : widthOf(size) + 4)),
                names,
              )}
            </text>
            <g class="mj-axis" text-anchor="end">
              <text x={step - GAP} y={13}>
                {size !== usual && size}
              </text>
              {scale.ticks.map((share) => (
                <g key={share} transform={`translate(0 ${scale.at(share)})`}>
                  <path class={share ? "mj-grid" : "mj-zero"} d={`M0 0H${step - GAP}`} />
                  {n % across === 0 && (
                    <text x={-4} y={4}>
                      {scale.text(share)}
                    </text>
                  )}
                </g>
              ))}
              <TotalLabels slots={slots} totals={totals} />
            </g>
            <Bands slots={slots} band={band} />
            <Bars kind="mj-rolled" slots={slots} shares={shares} span={[-0.3, 0.3]} />
            <Exact slots={slots} exact={exact} />
            {shares.map(
              (share, place) =>
                scale.at(share) < TITLE - 0.5 && <Cut key={place} {...{ slots, share, place }} />,
            )}
            {winner !== null && (
              <Winner {...{ slots, shares, winner }} place={totals.indexOf(winner)} />
            )}
          </g>
        ))}
        {legend}
      </Canvas>
    </section>
  );
}

/** A gap in a bar that is too tall for the scale. Its share runs up the gap, clear of the next bar. */
function Cut({ slots: { x, step }, share, place }: { slots: Slots; share: number; place: number }) {
  const text = amountOf("%", Math.round(100 * share) / 100);
  const [half, gap] = [0.4 * step, widthOf(text) + 2];
  return (
    <g class="mj-cut" transform={`translate(${x(place)} ${TITLE + 10})`}>
      <path d={`M${-half} 2L${half} -2v${gap}L${-half} ${gap + 2}z`} />
      <text transform="rotate(-90)" x={-gap / 2} y={3.5} text-anchor="middle">
        {text}
      </text>
    </g>
  );
}

interface WinnerProps {
  slots: Slots;
  shares: number[];
  winner: number;
  place: number;
}

/** Small charts have no room to label every total, and pupils ask which one won. */
function Winner({ slots: { x, y }, shares, winner, place }: WinnerProps) {
  const top = Math.max(TITLE + 7, y(shares[place] ?? 0) - 2);
  return (
    <text class="mj-commonest" x={x(place)} y={top} text-anchor="middle">
      {winner}
    </text>
  );
}
