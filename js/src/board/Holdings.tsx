import { mean } from "d3-array";
import type { Viewer } from "../game/viewer";
import type { Board } from "../protocol";
import { piece } from "./art";
import { type Box, type Cell, centre, inset, type Layout, markerSpot, tabOf } from "./geometry";
import { centred } from "./Pieces";
import { parts } from "./typeset";

const HOTEL = 5;
/** How much larger a mark can be without its rim. */
const RIMLESS = 1.27;

/** The pieces that stand for a level of building. */
export const buildingsAt = (level = 0): string[] =>
  level === HOTEL ? ["hotel"] : Array(level).fill("house");

/** Who owns each square, what they have built there, and whether it is mortgaged. */
export function Holdings({ viewer: { board, scene }, layout }: { viewer: Viewer; layout: Layout }) {
  return (
    <>
      {layout.cells.map((cell, number) => {
        const [owner, square] = [scene.owners[number], board.squares[number]];
        if (typeof owner !== "number" || !square) return null;
        const { band } = parts(board, square, cell, layout);
        return (
          <g key={`${number}-${owner}`} data-held={number} data-level={scene.buildings[number]}>
            {scene.mortgaged.includes(number) && <Mortgaged box={cell} />}
            {band && <Buildings board={board} band={band} level={scene.buildings[number]} />}
            <Owner {...{ board, cell, layout }} seat={owner} />
          </g>
        );
      })}
    </>
  );
}

interface OwnerProps {
  board: Board;
  cell: Cell;
  layout: Layout;
  seat: number;
}

/** A deed has a tab in its owner's colour, with their shape. In Junior, their booth stands there. */
function Owner({ board, cell, layout, seat }: OwnerProps) {
  const size = Math.min(layout.marker, cell.width, cell.height);
  const { x, y } = markerSpot(cell, size);
  const tab = board.features.deeds && !cell.corner && tabOf(cell, size, layout);
  const spot = tab ? [mean(tab, ([x]) => x), mean(tab, ([, y]) => y)] : [x, y];
  return (
    <g class={tab ? `mj-owner-tab mj-seat-${seat}` : undefined}>
      {tab && <polygon points={tab.join(" ")} />}
      <g transform={`translate(${spot.join(" ")})`}>
        <image
          class="mj-placed"
          href={piece(board, `owner-${seat}`)}
          {...centred(tab ? size * RIMLESS : size)}
        />
      </g>
    </g>
  );
}

function Mortgaged({ box }: { box: Box }) {
  const { x, y, width, height } = inset(box, 1);
  return (
    <path
      class="mj-mortgaged"
      d={`M${x} ${y}h${width}v${height}h${-width}zM${x} ${y + height}l${width} ${-height}`}
    />
  );
}

function Buildings({ board, band, level }: { board: Board; band: Box; level?: number }) {
  const pieces = buildingsAt(level);
  const across = band.width > band.height;
  const [long, short] = across ? [band.width, band.height] : [band.height, band.width];
  const size = pieces[0] === "hotel" ? short : Math.min(short - 1, long / 3.7);
  const step = Math.min(size, (long - size - 1) / 3);
  const { x, y } = centre(band);
  // A white plot, since green houses are lost on a green band.
  const [length, depth] = [size + step * (pieces.length - 1) + 2, Math.min(size + 2, short - 2)];
  const [width, height] = across ? [length, depth] : [depth, length];
  return (
    <>
      {pieces.length > 0 && (
        <rect class="mj-plot" x={x - width / 2} y={y - height / 2} {...{ width, height }} rx={3} />
      )}
      {pieces.map((name, n) => {
        const along = (n - (pieces.length - 1) / 2) * step;
        return (
          <g
            key={`${name}${n}`}
            transform={`translate(${x + (across ? along : 0)} ${y + (across ? 0 : along)})`}
          >
            <image class="mj-placed" href={piece(board, name)} {...centred(size)} />
          </g>
        );
      })}
    </>
  );
}
