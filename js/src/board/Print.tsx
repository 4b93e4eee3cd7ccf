import { inkOn, picture } from "../art";
import type { Board, Square } from "../protocol";
import { type Box, type Cell, centre, cutBand, inset, type Layout } from "./geometry";
import { fitLabel, type Label, measureLabel } from "./label";

const LEADING = 1.06;
const ARROW = "M8 44l21-16v9h27v14H29v9z";

/** A square's colour band, if it has one, and the space that is left for its picture and name. */
export function parts(square: Square, cell: Cell, layout: Layout): [Box | null, Box] {
  const across = cell.side === "top" || cell.side === "bottom";
  return square.paint ? cutBand(cell, (across ? 18 : 22) - (layout.upright ? 4 : 0)) : [null, cell];
}

interface Props {
  board: Board;
  square: Square;
  cell: Cell;
  layout: Layout;
}

/** What is printed on a square. Words are left out where they would be too small to read. */
export function Print({ board, square, cell, layout }: Props) {
  const [band, face] = parts(square, cell, layout);
  const room = { width: face.width - 4, lines: 3, size: cell.corner ? 13 : 10.5 };
  const name = layout.upright ? null : fitLabel(square.name, room, measureLabel);
  const tag = band ? null : fitLabel(square.tag, { ...room, lines: 1, size: 11 }, measureLabel);
  const price =
    band && fitLabel(square.tag, { width: band.width - 2, lines: 1, size: 13 }, measureLabel);
  const words = heightOf(name) + heightOf(tag);
  const size = Math.max(
    0,
    Math.min(cell.corner ? 58 : 44, face.width - 4, face.height - words - 6),
  );
  const { x, y } = centre(face);
  const top = y - (size + words) / 2;
  return (
    <>
      <rect class="mj-paper" data-kind={square.kind} {...inset(cell)} />
      {band && <rect class="mj-band" fill={square.paint ?? "none"} {...inset(band)} />}
      {band && price && (
        <g class="mj-price" fill={inkOn(square.paint ?? "")}>
          <Words label={price} x={centre(band).x} top={centre(band).y - heightOf(price) / 2} />
        </g>
      )}
      <g transform={`translate(${x - size / 2} ${top - 1}) scale(${size / 64})`}>
        <image href={picture(board, square.picture)} width={64} height={64} />
        {square.kind === "go" && (
          <path class="mj-arrow" d={ARROW} transform={layout.upright ? "rotate(90 34 42)" : ""} />
        )}
      </g>
      {name && <Words label={name} x={x} top={top + size} />}
      <g class="mj-tag">{tag && <Words label={tag} x={x} top={top + size + heightOf(name)} />}</g>
    </>
  );
}

const heightOf = (label: Label | null) => (label ? label.lines.length * label.size * LEADING : 0);

function Words({ label, x, top }: { label: Label; x: number; top: number }) {
  return (
    <text font-size={label.size}>
      {label.lines.map((line, row) => (
        <tspan key={row} x={x} y={top + (row * LEADING + 0.88) * label.size}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
