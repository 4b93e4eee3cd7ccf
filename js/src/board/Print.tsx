import { inkOn, picture } from "../art";
import type { Printed, Square } from "../protocol";
import { type Box, type Cell, centre, cutBand, inset, type Layout, runsAcross } from "./geometry";
import { fitLabel, type Label, measureLabel } from "./label";

const LEADING = 1.06;
const ARROW = "M8 44l21-16v9h27v14H29v9z";
const BANDS = { oblong: { across: 18, down: 22 }, square: { across: 16, down: 15 } };

/** A square's colour band, the face that is left, and the floor where pawns spare the name. */
export function parts(board: Printed, square: Square, cell: Cell, layout: Layout) {
  const thickness = BANDS[board.shape][runsAcross(cell.side) ? "across" : "down"];
  const [band, face] = square.paint
    ? cutBand(cell, thickness - (layout.upright ? 4 : 0))
    : [null, cell];
  const sideways = !layout.upright && !runsAcross(cell.side) && face.width > 1.8 * face.height;
  const above = { ...face, height: face.height * (layout.upright ? 1 : 0.62) };
  const floor = sideways ? { ...face, width: face.height } : above;
  return { band, face, sideways, floor: inset(floor, 1.5) };
}

interface Props {
  board: Printed;
  square: Square;
  cell: Cell;
  layout: Layout;
}

/** What is printed on a square. Words are left out where they would be too small to read. */
export function Print({ board, square, cell, layout }: Props) {
  const { band, face, sideways } = parts(board, square, cell, layout);
  // On the trading game's board the band is kept for buildings.
  const priceBand = board.shape === "oblong" ? band : null;
  const beside = sideways && square.picture ? Math.min(face.height - 8, 30) : 0;
  const page = {
    ...face,
    x: face.x + beside + (beside && 2),
    width: face.width - beside - (beside && 2),
  };
  const room = { width: page.width - 4, lines: sideways ? 2 : 3, size: cell.corner ? 13 : 10.5 };
  const name = layout.upright ? null : fitLabel(square.name, room, measureLabel);
  const tag = priceBand
    ? null
    : fitLabel(square.tag, { ...room, lines: 1, size: 10.5 }, measureLabel);
  const words = heightOf(name) + heightOf(tag);
  // With no picture, some of its room is still kept for pawns.
  const most = sideways ? 0 : !square.picture ? 22 : cell.corner ? 58 : 44;
  const above = Math.max(0, Math.min(most, face.width - 4, face.height - words - 6));
  const { x, y } = centre(page);
  const top = y - (above + words) / 2;
  const [left, up, size] = beside
    ? [face.x + 3, y - beside / 2, beside]
    : [x - above / 2, top - 1, above];
  return (
    <>
      <rect class="mj-paper" data-kind={square.kind} {...inset(cell)} />
      {band && <rect class="mj-band" fill={square.paint ?? "none"} {...inset(band)} />}
      {priceBand && <Price square={square} band={priceBand} />}
      <g transform={`translate(${left} ${up}) scale(${size / 64})`}>
        {square.picture && <image href={picture(board, square.picture)} width={64} height={64} />}
        {square.kind === "go" && (
          <path class="mj-arrow" d={ARROW} transform={layout.upright ? "rotate(90 34 42)" : ""} />
        )}
      </g>
      {name && <Words label={name} x={x} top={top + above} />}
      <g class={square.deed.length ? "mj-cost" : "mj-tag"}>
        {tag && <Words label={tag} x={x} top={top + above + heightOf(name)} />}
      </g>
    </>
  );
}

const heightOf = (label: Label | null) => (label ? label.lines.length * label.size * LEADING : 0);

function Price({ square, band }: { square: Square; band: Box }) {
  const price = fitLabel(square.tag, { width: band.width - 2, lines: 1, size: 13 }, measureLabel);
  const { x, y } = centre(band);
  return (
    <g class="mj-price" fill={inkOn(square.paint ?? "")}>
      {price && <Words label={price} x={x} top={y - heightOf(price) / 2} />}
    </g>
  );
}

function Words({ label, x, top }: { label: Label; x: number; top: number }) {
  return (
    <text font-size={label.size} transform={`translate(${x} ${top}) scale(${label.squeeze} 1)`}>
      {label.lines.map((line, row) => (
        <tspan key={row} x={0} y={(row * LEADING + 0.88) * label.size}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
