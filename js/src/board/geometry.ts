// Where the squares of a ring go, in the units of the board's viewBox.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Side = "bottom" | "left" | "top" | "right";

export interface Cell extends Box {
  side: Side;
  corner: boolean;
}

export interface Layout {
  width: number;
  height: number;
  /** How deep the ring is. */
  depth: number;
  /** The size of a booth, which stands just inside the ring. */
  booth: number;
  stageInset: number;
  upright: boolean;
  cells: Cell[];
}

const FLAT = { width: 760, height: 540, depth: 96, booth: 26 };
const UPRIGHT = { width: 360, height: 620, depth: 56, booth: 18 };
const CLOCKWISE: Side[] = ["bottom", "left", "top", "right", "bottom"];
const LONG_SHARE = 9 / 14; // Junior's ring is 11 by 7, corners included

/** Play starts along a long side, so an upright board has GO at the bottom left. */
export function layOut(size: number, upright: boolean): Layout {
  const sheet = upright ? UPRIGHT : FLAT;
  const sides = upright ? CLOCKWISE.slice(1) : CLOCKWISE.slice(0, 4);
  const counts = betweenCorners(size);
  const cells = sides.flatMap((side, index) => cellsAlong(sheet, side, counts[index] ?? 0));
  return { ...sheet, stageInset: sheet.depth + sheet.booth + 2, upright, cells };
}

function betweenCorners(size: number): number[] {
  const half = Math.floor((size - 4) / 2);
  const long = Math.round(half * LONG_SHARE);
  return [long + (size % 2), half - long, long, half - long];
}

/** The corner that a side starts at, and then its squares in the order of play. */
function cellsAlong({ width, height, depth }: typeof FLAT, side: Side, count: number): Cell[] {
  const across = side === "bottom" || side === "top";
  const length = across ? width : height;
  const step = (length - 2 * depth) / count;
  const spans: [number, number][] = [[0, depth]];
  for (let n = 0; n < count; n++) spans.push([depth + n * step, step]);
  return spans.map(([from, span], index) => {
    const along = side === "top" || side === "right" ? from : length - from - span;
    const box = across
      ? { x: along, y: side === "top" ? 0 : height - depth, width: span, height: depth }
      : { x: side === "left" ? 0 : width - depth, y: along, width: depth, height: span };
    return { ...box, side, corner: index === 0 };
  });
}

export const centre = (box: Box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const inset = ({ x, y, width, height }: Box, by = 0): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** Cuts a band off the cell's inner edge. Returns the band, and what is left. */
export function cutBand(cell: Cell, thickness: number): [Box, Box] {
  const { x, y, width, height } = cell;
  const low = { x, y, width, height: height - thickness };
  const thin = { x, y, width: width - thickness, height };
  switch (cell.side) {
    case "bottom":
      return [
        { x, y, width, height: thickness },
        { ...low, y: y + thickness },
      ];
    case "top":
      return [{ x, y: y + low.height, width, height: thickness }, low];
    case "left":
      return [{ x: x + thin.width, y, width: thickness, height }, thin];
    case "right":
      return [
        { x, y, width: thickness, height },
        { ...thin, x: x + thickness },
      ];
  }
}

/** The middle of a booth of this size. A corner has no inner edge, so there it stands within. */
export function boothSpot(cell: Cell, size: number): { x: number; y: number } {
  const { x, y } = centre(cell);
  if (cell.corner) return { x: cell.x + size / 2 + 2, y: cell.y + size / 2 + 2 };
  const [dx, dy] = { bottom: [0, -1], top: [0, 1], left: [1, 0], right: [-1, 0] }[cell.side];
  return {
    x: x + ((dx ?? 0) * (cell.width + size)) / 2,
    y: y + ((dy ?? 0) * (cell.height + size)) / 2,
  };
}

/** Where the `index`th of `count` pawns on one square stands, and how large it is. */
export function pawnSpot(box: Box, index: number, count: number) {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const room = Math.min(box.width, box.height);
  const size = Math.max(20, Math.min(50, (room / columns) * (count > 1 ? 1.45 : 0.95)));
  const { x, y } = centre(box);
  return {
    x: x + ((index % columns) - (columns - 1) / 2) * size * 0.76,
    y: y + (Math.floor(index / columns) - (rows - 1) / 2) * size * 0.76,
    size,
  };
}
