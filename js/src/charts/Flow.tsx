import { sum } from "d3-array";
import type { FlowChart } from "../protocol";
import { Canvas, type ChartProps, legendOf, seatClass, swatch } from "./parts";
import { amountOf, clipped, widthOf } from "./scale";

const [TOP, DEPTH, GAP, LEAST, POST] = [18, 170, 7, 25, 6];
// The commonest reasons keep their colours from game to game.
const REASONS = [
  ...["rent", "salary", "purchase", "fee", "pot", "building", "mortgage", "redemption"],
  ...["card", "tax", "auction", "trade", "sale", "fine", "interest", "bankruptcy"],
];
const PAINTS = [
  ...["#d55e00", "#009e73", "#0072b2", "#e69f00", "#cc79a7", "#8e5bc8", "#56b4e9", "#7a8b2e"],
  ...["#f48fb8", "#c9b400", "#274b8f", "#17a5a0", "#b9a0dd", "#96633a", "#8a8a8a", "#a3262d"],
];
const paintOf = (why: string) => PAINTS[REASONS.indexOf(why)] ?? "#8a8a8a";

type Link = FlowChart["links"][number];

/** Payers on the left and payees on the right, joined by ribbons as thick as the money. */
export function Flow({ chart, width, title }: ChartProps<FlowChart>) {
  const { accounts, links, unit } = chart;
  const names = accounts.map(({ name }) => name);
  const longest = Math.max(45, ...names.map(widthOf));
  const margin = Math.min(longest + 4, width * 0.3);
  const thickness = DEPTH / sum(links, (link) => link.amount);
  const [payers, payees] = [stack(chart, "payer", thickness), stack(chart, "payee", thickness)];
  const reasons = [...new Set(links.map((link) => link.why))];
  const keys = reasons.map((name) => ({ name, swatch: swatch("", paintOf(name)) }));
  const { legend, bottom } = legendOf(keys, width, Math.max(payers.bottom, payees.bottom));
  const [left, right] = [margin + POST, width - margin - POST];
  const ribbon = (link: Link) => {
    const [from, to] = [payers.tops.get(link) ?? 0, payees.tops.get(link) ?? 0];
    const [middle, depth] = [width / 2, Math.max(0.6, link.amount * thickness)];
    const back = `C${middle} ${to + depth} ${middle} ${from + depth} ${left} ${from + depth}`;
    return `M${left} ${from}C${middle} ${from} ${middle} ${to} ${right} ${to}v${depth}${back}z`;
  };
  return (
    <Canvas width={width} height={bottom} title={title}>
      {links.map((link, n) => (
        <path key={n} class="mj-ribbon" fill={paintOf(link.why)} d={ribbon(link)}>
          <title>
            {`${accounts[link.payer]?.name} → ${accounts[link.payee]?.name}, ${link.why}: `}
            {amountOf(unit, link.amount)}
          </title>
        </path>
      ))}
      {[payers, payees].map(({ posts }, side) => (
        <g key={side} text-anchor={side ? "start" : "end"}>
          <text class="mj-axis" x={side ? right : left} y={10}>
            {side ? "Got" : "Paid"}
          </text>
          {posts.map(({ name, seat, y, amount }) => {
            const [x, height] = [side ? right + POST + 3 : margin - 3, amount * thickness];
            return (
              <g key={y} class={seat === null ? "mj-banker" : seatClass(seat)}>
                <rect class="mj-bar" x={side ? right : margin} y={y} width={POST} height={height} />
                <text x={x} y={y + height / 2 - 2}>
                  {clipped(name, margin - 3, names)}
                </text>
                <text class="mj-axis" x={x} y={y + height / 2 + 11}>
                  {amountOf(unit, amount)}
                </text>
              </g>
            );
          })}
        </g>
      ))}
      {legend}
    </Canvas>
  );
}

/** One side's accounts from top to bottom, and where each ribbon meets its account. */
function stack({ accounts, links }: FlowChart, end: "payer" | "payee", thickness: number) {
  const other = end === "payer" ? "payee" : "payer";
  const tops = new Map<Link, number>();
  let bottom = TOP;
  const posts = accounts.flatMap((account, number) => {
    const own = links.filter((link) => link[end] === number).sort((a, b) => a[other] - b[other]);
    const amount = sum(own, (link) => link.amount);
    if (!amount) return [];
    const y = bottom + Math.max(0, LEAST - amount * thickness) / 2;
    own.reduce((top, link) => tops.set(link, top) && top + link.amount * thickness, y);
    bottom += Math.max(LEAST, amount * thickness) + GAP;
    return [{ ...account, y, amount }];
  });
  return { posts, tops, bottom };
}
