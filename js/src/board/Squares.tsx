import type { Heat, PrintedBoard } from "../protocol";
import { piece } from "./art";
import type { Layout } from "./geometry";
import { LABEL_FONT } from "./label";
import { Print } from "./Print";

interface Props {
  board: PrintedBoard;
  layout: Layout;
  heat?: Heat[];
  occupied?: number[];
}

export const figureOn = (heat: Heat[] | undefined, square: number) =>
  heat?.find((each) => each.square === square)?.text;

/** The printed board, with room made for pills and pawns. */
export function Squares({ board, layout, heat, occupied }: Props) {
  const { width, height, side, end } = layout;
  const lawn = { x: side, y: end, width: width - 2 * side, height: height - 2 * end };
  const sky = lawn.width / 5; // the drawing's own shape
  return (
    <g aria-hidden="true" font-family={LABEL_FONT}>
      <rect class="mj-paper" width={width} height={height} />
      <rect class="mj-lawn" {...lawn} />
      <image href={piece(board, "skyline")} {...lawn} y={height - end - sky} height={sky} />
      {layout.cells.map((cell, number) => {
        const square = board.squares[number];
        const guests = { figure: figureOn(heat, number), occupied: occupied?.includes(number) };
        return square && <Print key={number} {...{ board, square, cell, layout }} {...guests} />;
      })}
    </g>
  );
}

/** The stage is placed and sized from these. */
export const edgesOf = (layout: Layout) => ({
  "--across": layout.width,
  "--edge-x": layout.side + layout.marker + 1,
  "--edge-y": layout.end + layout.marker + 1,
});
