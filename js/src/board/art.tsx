import type { PrintedBoard } from "../protocol";

const addresses = new Map<string, string>();

/** As an image, a drawing can run no script and clash with no id on the page. */
export function address(svg = ""): string {
  const known = addresses.get(svg) ?? `data:image/svg+xml,${encodeURIComponent(svg)}`;
  addresses.set(svg, known);
  return known;
}

export const picture = (board: PrintedBoard, name: string | null) =>
  address(board.pictures[name ?? ""]);
export const piece = (board: PrintedBoard, name: string) => address(board.pieces[name]);

export function Piece({
  board,
  name,
  alt = "",
}: {
  board: PrintedBoard;
  name: string;
  alt?: string;
}) {
  const kind = name.split("-")[0];
  return <img class={`mj-piece mj-${kind}`} src={piece(board, name)} alt={alt} draggable={false} />;
}

/** Dark ink or white, whichever reads better on a colour written as #rrggbb. */
export function inkOn(paint: string): string {
  const light = [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const level = Number.parseInt(paint.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * level ** 2.2;
  }, 0);
  return light > 0.22 ? "#241b2e" : "#ffffff";
}
