import type { Heat } from "../blocks/shapes";
import type { Printed } from "../protocol";
import { centre, inset, type Layout } from "./geometry";
import { measureLabel } from "./label";
import { parts } from "./Print";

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

/** Each figure goes where it spares the name: over the picture, or else over the price. */
export function HeatLabels({ board, layout, heat }: Props) {
  const most = Math.max(...heat.map((each) => each.share));
  return (
    <>
      {heat.map(({ square: number, share, text }) => {
        const [square, cell] = [board.squares[number], layout.cells[number]];
        if (!square || !cell) return null;
        const { face } = parts(board, square, cell, layout);
        const [minor, low] = [share < MINOR * most, board.shape === "square"];
        const usual = text.endsWith("%") ? 12.5 : 19;
        const size = Math.min(minor || low ? 10.5 : usual, (face.width - 9) / measureLabel(text));
        const [width, height] = [Math.max(size + 2.5, measureLabel(text) * size + 7), size + 2.5];
        const y = low ? face.y + face.height - height / 2 - 0.5 : face.y + height / 2 + 2;
        const { x } = centre(face);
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
