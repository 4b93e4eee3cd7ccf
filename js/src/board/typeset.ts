// Where things go within one square.
import type { PrintedBoard, PrintedSquare } from "../protocol";
import { type Box, type Cell, centre, cutBand, inset, type Layout, runsAcross } from "./geometry";
import { fitLabel, fitShortened, type Label, measureLabel, SMALLEST } from "./label";

export const LEADING = 1.06;
const ROOMY = { across: 18, down: 22 };
const BANDS = { oblong: ROOMY, "small-square": ROOMY, square: { across: 16, down: 15 } };
const LOWEST_STACK = 32;
const [MARGIN, FOOT, BESIDE, WIDEST_PILL, TIGHTEST] = [2, 12.5, 31, 58, 0.75];

/** What the print makes room for: a figure in a pill, and pawns. */
export interface Guests {
  figure?: string;
  occupied?: boolean;
}

export const heightOf = (label: Label | null) =>
  label ? label.lines.length * label.size * LEADING : 0;

/** A square's colour band, and the face that is left. */
export function parts(board: PrintedBoard, square: PrintedSquare, cell: Cell, layout: Layout) {
  const thickness = BANDS[board.shape][runsAcross(cell.side) ? "across" : "down"];
  const [band, face] = square.paint
    ? cutBand(cell, thickness - (layout.small ? 4 : 0))
    : [null, cell];
  return { band, face };
}

/**
 * The name, the tag and the pill each get a place of their own. The floor is what they leave, for
 * the picture and the pawns. Words are left out where they would be too small to read.
 */
export function typeset(
  board: PrintedBoard,
  square: PrintedSquare,
  cell: Cell,
  layout: Layout,
  { figure, occupied }: Guests,
) {
  const { band, face } = parts(board, square, cell, layout);
  // On the trading game's board the band is kept for buildings, and a pill takes the tag's place.
  const crowded = board.shape === "square";
  const priceBand = crowded ? null : band;
  const long = !layout.upright && face.width > 1.8 * face.height;
  // On a phone, a pawn or a picture comes before a tag that would leave it no room.
  const low = !long && face.height < LOWEST_STACK && square.picture;
  const tagged = !priceBand && !!square.tag && !(layout.small && (occupied || low));
  const sideways = long && (layout.small ? tagged || !!figure : !runsAcross(cell.side));
  const whole = inset(face, MARGIN);
  const beside = sideways && (square.picture || occupied) ? Math.min(whole.height, BESIDE) : 0;
  const page = { ...whole, x: whole.x + beside, width: whole.width - beside };
  const room = { width: page.width, lines: sideways ? 2 : 3, size: cell.corner ? 13 : 10.5 };
  // On a phone, a name stands in for a picture, on a floor that would otherwise be bare.
  const bare = !square.picture && !occupied && (crowded || !figure);
  const lines = Math.max(1, Math.floor((page.height - (tagged ? FOOT : 0)) / (SMALLEST * LEADING)));
  const name = !layout.small
    ? fitLabel(square.name, room, measureLabel)
    : bare
      ? fitShortened(square.name, { ...room, lines, size: SMALLEST }, measureLabel)
      : null;
  const tag =
    !tagged || (crowded && figure)
      ? null
      : fitLabel(square.tag, { ...room, lines: 1, size: 10.5 }, measureLabel);
  const words = heightOf(name) + (crowded && (heightOf(tag) || figure) ? FOOT : heightOf(tag));
  const most = cell.corner ? 58 : 44;
  const spare = page.height - words;
  const above = sideways ? 0 : Math.min(spare, most + (figure && !crowded ? FOOT : 0));
  const { x } = centre(page);
  const top = page.y + (spare + above) / 2;
  const foot = top + heightOf(name);
  let floor = sideways ? { ...whole, width: beside } : { ...whole, height: top - whole.y };
  let pill = figure ? pillOf(figure, page.width, crowded) : null;
  if (pill && crowded) pill = { ...pill, x: x - pill.width / 2, y: foot };
  else if (pill) [pill, floor] = share(floor, pill, cell);
  const size = Math.max(0, Math.min(most, floor.width - 1, floor.height - 1));
  const up = sideways ? centre(floor).y - size / 2 : floor.y + floor.height - size - 1;
  return {
    band,
    priceBand: priceBand && pill && !runsAcross(cell.side) ? below(priceBand, pill) : priceBand,
    floor,
    pill,
    art: { left: centre(floor).x - size / 2, up, size },
    name: name && { label: name, x, top },
    tag: tag && { label: tag, x, top: foot },
  };
}

/** The part of an upright band that a pill leaves in sight. */
function below(band: Box, pill: Box): Box {
  if (pill.x >= band.x + band.width || pill.x + pill.width <= band.x) return band;
  const y = pill.y + pill.height;
  return { ...band, y, height: band.y + band.height - y };
}

type Pill = Box & { label: Label };

/** A long figure is first squeezed, and then shrunk. */
function pillOf(figure: string, room: number, crowded: boolean): Pill {
  const usual = crowded ? 10.5 : figure.endsWith("%") ? 12 : 19;
  const [length, padding] = [measureLabel(figure), Math.min(6, room / 7)];
  const inner = Math.min(room, WIDEST_PILL) - padding;
  const size = Math.min(usual, inner / length / TIGHTEST);
  const squeeze = Math.min(1, inner / length / size);
  const height = size + 2;
  const width = Math.max(height, length * size * squeeze + padding);
  return { x: 0, y: 0, width, height, label: { lines: [figure], size, squeeze } };
}

/** The pill goes over the picture or beside it, whichever leaves the picture larger. */
function share(floor: Box, pill: Pill, cell: Cell): [Pill, Box] {
  // Beside, it is in the inner corner, and may lie on the end of a band.
  const { x, width } = inset(cell, MARGIN);
  const rest = Math.min(floor.width, width - pill.width - 1);
  const lower = { ...floor, y: floor.y + pill.height + 1, height: floor.height - pill.height - 1 };
  if (Math.min(floor.width, lower.height) >= Math.min(rest, floor.height)) {
    return [{ ...pill, x: centre(floor).x - pill.width / 2, y: floor.y }, lower];
  }
  const first = cell.side === "right";
  return [
    { ...pill, x: first ? x : x + width - pill.width, y: floor.y },
    { ...floor, x: first ? x + width - rest : x, width: rest },
  ];
}
