import { useMemo } from "preact/hooks";
import type { PrintedBoard, PrintedSquare } from "../protocol";
import { inkOn, picture } from "./art";
import { type Box, type Cell, centre, inset, type Layout } from "./geometry";
import { fitLabel, type Label, measureLabel } from "./label";
import { type Guests, heightOf, LEADING, typeset } from "./typeset";

const ARROW = "M8 44l21-16v9h27v14H29v9z";

interface Props extends Guests {
  board: PrintedBoard;
  square: PrintedSquare;
  cell: Cell;
  layout: Layout;
}

/** What is printed on a square. */
export function Print({ board, square, cell, layout, figure, occupied }: Props) {
  return useMemo(() => {
    const { band, priceBand, art, name, tag } = typeset(board, square, cell, layout, {
      figure,
      occupied,
    });
    const transform = `translate(${art.left}px, ${art.up}px) scale(${art.size / 64})`;
    return (
      <>
        <rect class="mj-paper" data-kind={square.kind} {...inset(cell)} />
        {band && <rect class="mj-band" fill={square.paint ?? "none"} {...inset(band)} />}
        {priceBand && <Price square={square} band={priceBand} />}
        <g class="mj-art" style={{ transform }}>
          {square.picture && <image href={picture(board, square.picture)} width={64} height={64} />}
          {square.kind === "go" && (
            <path class="mj-arrow" d={ARROW} transform={layout.upright ? "rotate(90 34 42)" : ""} />
          )}
        </g>
        {name && <Words {...name} />}
        <g class={square.deed.length ? "mj-cost" : "mj-tag"}>{tag && <Words {...tag} />}</g>
      </>
    );
  }, [board, square, cell, layout, figure, occupied]);
}

function Price({ square, band }: { square: PrintedSquare; band: Box }) {
  const price = fitLabel(square.tag, { width: band.width - 2, lines: 1, size: 13 }, measureLabel);
  const { x, y } = centre(band);
  return (
    <g class="mj-price" fill={inkOn(square.paint ?? "")}>
      {price && <Words label={price} x={x} top={y - heightOf(price) / 2} />}
    </g>
  );
}

export function Words({ label, x, top }: { label: Label; x: number; top: number }) {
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
