import type { Heat } from "../blocks/shapes";
import type { Printed, Square } from "../protocol";
import { type Cell, centre, inset, type Layout } from "./geometry";
import { measureLabel } from "./label";
import { heightOf, parts, typeset } from "./typeset";

interface Props {
  board: Printed;
  layout: Layout;
  heat: Heat[];
  chosen?: number | null;
}

const MINOR = 0.12;

/** The likelier a square, the deeper its colour. */
export function HeatMap({ board, layout, heat, chosen }: Props) {
  const most = Math.max(...heat.map((each) => each.share));
  return (
    <>
      {layout.cells.map((cell, number) => {
        const here = heat.find((each) => each.square === number);
        const square = board.squares[number];
        // A tinted band would no longer show its colour.
        const box = here && square ? parts(board, square, cell, layout).face : cell;
        return (
          <g key={number}>
            {heat.length > 0 && (
              <rect
                class={here ? "mj-hot" : "mj-cold"}
                style={here && { fillOpacity: 0.06 + (0.6 * here.share) / most }}
                {...inset(box, 0.6)}
              />
            )}
            {chosen === number && <rect class="mj-chosen" {...inset(cell, 2)} />}
          </g>
        );
      })}
    </>
  );
}

export function HeatLabels({ board, layout, heat }: Props) {
  const most = Math.max(...heat.map((each) => each.share));
  return (
    <>
      {heat.map(({ square: number, share, text }) => {
        const [square, cell] = [board.squares[number], layout.cells[number]];
        if (!square || !cell) return null;
        const minor = share < MINOR * most;
        const { x, y, width, height, size } = pillOn(board, square, cell, layout, text, minor);
        return (
          <g key={number} class="mj-pill" data-heat={number} data-minor={minor}>
            <rect x={x - width / 2} y={y - height / 2} {...{ width, height }} rx={height / 2} />
            <text x={x} y={y + size * 0.36} font-size={size}>
              {text}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** A figure spares the name. It hides the whole price on a crowded board, or else tops the picture. */
function pillOn(
  board: Printed,
  square: Square,
  cell: Cell,
  layout: Layout,
  text: string,
  minor: boolean,
) {
  const { face, sideways } = parts(board, square, cell, layout);
  const crowded = board.shape === "square";
  const usual = text.endsWith("%") ? 12.5 : 19;
  const size = Math.min(minor || crowded ? 10.5 : usual, (face.width - 9) / measureLabel(text));
  const [width, height] = [Math.max(size + 2.5, measureLabel(text) * size + 7), size + 2.5];
  const pill = { x: centre(face).x, y: face.y + height / 2 + 2, width, height, size };
  if (!crowded) return pill;
  const { art, tag } = typeset(board, square, cell, layout);
  if (!tag || !square.tag) {
    const x = Math.max(art.left + art.size / 2, face.x + width / 2);
    const foot = sideways ? face.y + face.height : art.up + art.size;
    return { ...pill, x, y: foot - height / 2 };
  }
  const { label, x, top } = tag;
  const price = measureLabel(label.lines.join(" ")) * label.size * label.squeeze + 4;
  const y = top + heightOf(label) / 2 + 1;
  return { x, y, size, width: Math.max(width, price), height: Math.max(height, heightOf(label)) };
}
