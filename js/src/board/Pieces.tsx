import { piece } from "../art";
import type { Player } from "../protocol";
import type { Viewer } from "../viewer";
import { boothSpot, inset, type Layout, pawnSpot } from "./geometry";
import { parts } from "./Print";

interface Props {
  viewer: Viewer;
  layout: Layout;
}

const centred = (size: number) => ({ x: -size / 2, y: -size / 2, width: size, height: size });

export function Booths({ viewer: { board, scene }, layout }: Props) {
  return (
    <>
      {layout.cells.map((cell, square) => {
        const owner = scene.owners[square];
        if (typeof owner !== "number") return null;
        const size = Math.min(layout.booth, cell.width, cell.height);
        const { x, y } = boothSpot(cell, size);
        return (
          <g key={`${square}-${owner}`} transform={`translate(${x} ${y})`} data-booth={square}>
            <image class="mj-placed" href={piece(board, `booth-${owner}`)} {...centred(size)} />
          </g>
        );
      })}
    </>
  );
}

/** Among so many pictures, a pawn is easier to find with its whole square in its colour. */
export function Occupied({ viewer: { scene }, layout }: Props) {
  return (
    <>
      {layout.cells.map((cell, square) => {
        const here = (player?: Player) => player?.square === square && !player.out;
        const seat = here(scene.players[scene.turn]) ? scene.turn : scene.players.findIndex(here);
        if (seat < 0) return null;
        return <rect key={square} class={`mj-occupied mj-seat-${seat}`} {...inset(cell, 2.5)} />;
      })}
    </>
  );
}

export function Pawns({ viewer: { board, scene, projector }, layout }: Props) {
  const still = projector.showing;
  return (
    <>
      {scene.players.map((player, seat) => {
        const cell = layout.cells[player.square];
        const square = board.squares[player.square];
        if (!cell || !square) return null;
        const crowd = scene.players.filter((other) => other.square === player.square);
        const [, face] = parts(square, cell, layout);
        // A pawn stands on the picture, to leave the name readable.
        const floor = layout.upright ? face : { ...face, height: face.height * 0.58 };
        const { x, y, size } = pawnSpot(floor, crowd.indexOf(player), crowd.length);
        const hop = still?.beat.kind === "hop" && still.beat.seat === seat ? still.serial : 0;
        return (
          <g
            key={seat}
            class="mj-walker"
            data-pawn={seat}
            data-on={player.square}
            opacity={player.out ? 0.35 : 1}
            style={{ transform: `translate(${x}px, ${y}px) scale(${size / 50})` }}
          >
            <g key={hop} class={hop ? "mj-hop" : ""}>
              <circle class={`mj-spot mj-seat-${seat}`} r={22.5} />
              <image href={piece(board, `pawn-${seat}`)} {...centred(44)} />
            </g>
          </g>
        );
      })}
    </>
  );
}
