// Where things go within one square.
import type { Printed, Square } from "../protocol";
import { type Cell, centre, cutBand, inset, type Layout, runsAcross } from "./geometry";
import { fitLabel, type Label, measureLabel } from "./label";

export const LEADING = 1.06;
const BANDS = { oblong: { across: 18, down: 22 }, square: { across: 16, down: 15 } };

export const heightOf = (label: Label | null) =>
  label ? label.lines.length * label.size * LEADING : 0;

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

/** The picture, the name and the tag. Words are left out where they would be too small to read. */
export function typeset(board: Printed, square: Square, cell: Cell, layout: Layout) {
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
  return {
    band,
    priceBand,
    art: { left, up, size },
    name: name && { label: name, x, top: top + above },
    tag: tag && { label: tag, x, top: top + above + heightOf(name) },
  };
}
