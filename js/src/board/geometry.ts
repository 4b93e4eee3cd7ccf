// Where the squares of a ring go, in the units of the board's viewBox.
import { greatest, range } from "d3-array";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

type Side = "bottom" | "left" | "top" | "right";

export interface Cell extends Box {
  side: Side;
  corner: boolean;
}

interface Dimensions extends Size {
  /** How deep the ring is at the left and right, and at the top and bottom. */
  side: number;
  end: number;
  /** The size of an owner's marker, which stands just inside the ring. */
  marker: number;
}

export interface Layout extends Dimensions {
  upright: boolean;
  /** For a phone: a square has a name only if it has no picture. */
  small: boolean;
  cells: Cell[];
}

/** In a narrower space, in pixels, the board stands on its end. */
export const UPRIGHT_BELOW = 520;
const FLAT = { width: 760, height: 540 };
const UPRIGHT = { width: 360, height: 620 };
// `share` is the first side's share of the squares. Junior's ring is 11 by 7, corners included.
const SHAPES = {
  oblong: {
    share: 9 / 14,
    flat: { ...FLAT, side: 96, end: 96, marker: 26 },
    upright: { ...UPRIGHT, side: 56, end: 56, marker: 18 },
    sideways: { side: 56, end: 46, marker: 15 },
  },
  "small-square": {
    share: 1 / 2,
    flat: { ...FLAT, side: 110, end: 92, marker: 24 },
    upright: { ...UPRIGHT, side: 56, end: 60, marker: 18 },
    sideways: { side: 56, end: 46, marker: 15 },
  },
  square: {
    share: 1 / 2,
    flat: { ...FLAT, side: 102, end: 84, marker: 16 },
    upright: { ...UPRIGHT, side: 48, end: 48, marker: 14 },
    sideways: { side: 62, end: 40, marker: 11 },
  },
};
const OVERLAP = 0.7;
const SLOPE = 0.3;
const CLOCKWISE: Side[] = ["bottom", "left", "top", "right", "bottom"];

type Shape = keyof typeof SHAPES;

/**
 * Play starts along a long side, so an upright board has GO at the bottom left.
 * Given the `space` that a phone has for it, in pixels, the ring takes that shape.
 */
export function layOut(size: number, shape: Shape, upright: boolean, space?: Size): Layout {
  const dimensions = dimensionsOf(shape, upright, space);
  const sides = upright ? CLOCKWISE.slice(1) : CLOCKWISE.slice(0, 4);
  const counts = betweenCorners(size, SHAPES[shape].share);
  const cells = sides.flatMap((side, index) => cellsAlong(dimensions, side, counts[index] ?? 0));
  return { ...dimensions, upright, small: upright || !!space, cells };
}

function dimensionsOf(shape: Shape, upright: boolean, space?: Size): Dimensions {
  const usual = SHAPES[shape][upright ? "upright" : "flat"];
  if (!space) return usual;
  if (!upright) return { ...SHAPES[shape].sideways, ...space };
  return { ...usual, height: Math.round((usual.width * space.height) / space.width) };
}

/** Whether a phone's ring is well short of the height that it has on a tall screen. */
export const isSqueezed = ({ small, height }: Layout) => small && height < 0.95 * UPRIGHT.height;

function betweenCorners(size: number, share: number): number[] {
  const half = Math.floor((size - 4) / 2);
  const long = Math.round(half * share);
  return [long + (size % 2), half - long, long, half - long];
}

export const runsAcross = (side: Side) => side === "bottom" || side === "top";

/** The corner that a side starts at, and then its squares in the order of play. */
function cellsAlong(dimensions: Dimensions, side: Side, count: number): Cell[] {
  const { width, height } = dimensions;
  const across = runsAcross(side);
  const [length, corner, depth] = across
    ? [width, dimensions.side, dimensions.end]
    : [height, dimensions.end, dimensions.side];
  const step = (length - 2 * corner) / count;
  const spans: [number, number][] = [[0, corner]];
  for (let n = 0; n < count; n++) spans.push([corner + n * step, step]);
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

/** The middle of a marker of this size. A corner has no inner edge, so there it stands within. */
export function markerSpot(cell: Cell, size: number): { x: number; y: number } {
  const { x, y } = centre(cell);
  if (cell.corner) return { x: cell.x + size / 2 + 2, y: cell.y + size / 2 + 2 };
  const [dx, dy] = { bottom: [0, -1], top: [0, 1], left: [1, 0], right: [-1, 0] }[cell.side];
  return {
    x: x + ((dx ?? 0) * (cell.width + size)) / 2,
    y: y + ((dy ?? 0) * (cell.height + size)) / 2,
  };
}

/** A tab along a square's inner edge. Its ends slope, and are mitred in the ring's corners. */
export function tabOf(cell: Cell, depth: number, ring: Dimensions): [x: number, y: number][] {
  const spot = markerSpot(cell, depth);
  const across = runsAcross(cell.side);
  const [from, length, corner, whole] = across
    ? [cell.x, cell.width, ring.side, ring.width]
    : [cell.y, cell.height, ring.end, ring.height];
  const middle = across ? spot.y : spot.x;
  const inward = cell.side === "top" || cell.side === "left" ? depth / 2 : -depth / 2;
  const clear = (at: number) => Math.min(Math.max(at, corner + depth), whole - corner - depth);
  const points: [along: number, out: number][] = [
    [from, middle - inward],
    [clear(from + depth * SLOPE), middle + inward],
    [clear(from + length - depth * SLOPE), middle + inward],
    [from + length, middle - inward],
  ];
  return points.map(([along, out]) => (across ? [along, out] : [out, along]));
}

/** By seat, because in an exported page players who are alike are one object. */
export const seatsOn = (players: { square: number; out: boolean }[], square: number) =>
  players.flatMap((player, seat) => (player.square === square && !player.out ? [seat] : []));

/** Where the `index`th of `count` pawns on one square stands, and how large it is. */
export function pawnSpot(box: Box, index: number, count: number) {
  const fits = (length: number, pawns: number) => length / (1 + (pawns - 1) * OVERLAP);
  const sizeIn = (columns: number) =>
    Math.min(48, fits(box.width, columns), fits(box.height, Math.ceil(count / columns)));
  const columns = greatest(range(count, 0, -1), sizeIn) ?? 1;
  const rows = Math.ceil(count / columns);
  // A very long name can leave no floor, and a pawn must still be seen.
  const size = Math.max(12, sizeIn(columns));
  const { x, y } = centre(box);
  return {
    x: x + ((index % columns) - (columns - 1) / 2) * size * OVERLAP,
    y: y + (Math.floor(index / columns) - (rows - 1) / 2) * size * OVERLAP,
    size,
  };
}
