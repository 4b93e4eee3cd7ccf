import type { Viewer } from "../game/viewer";
import type { Heat } from "../protocol";
import { piece } from "./art";
import { inset, type Layout, pawnSpot, seatsOn } from "./geometry";
import { figureOn } from "./Squares";
import { parts, typeset } from "./typeset";

interface Props {
  viewer: Viewer;
  layout: Layout;
}

const BARS = "M-13-19v38M0-23v46M13-19v38";

export const centred = (size: number) => ({
  x: -size / 2,
  y: -size / 2,
  width: size,
  height: size,
});

/** Among so many pictures, a pawn is easier to find with its square in its colour. */
export function Occupied({ viewer: { board, scene }, layout }: Props) {
  return (
    <>
      {layout.cells.map((cell, number) => {
        const [square, crowd] = [board.squares[number], seatsOn(scene.players, number)];
        const seat = crowd.includes(scene.turn) ? scene.turn : crowd[0];
        if (!square || seat === undefined) return null;
        // The band keeps its own colour, and its price.
        const { face } = parts(board, square, cell, layout);
        return <rect key={number} class={`mj-occupied mj-seat-${seat}`} {...inset(face, 1.2)} />;
      })}
    </>
  );
}

export function Pawns({
  viewer: { board, scene, animator },
  layout,
  heat,
}: Props & { heat: Heat[] }) {
  const picture = animator.showing;
  return (
    <>
      {scene.players.map((player, seat) => {
        const cell = layout.cells[player.square];
        const square = board.squares[player.square];
        if (!cell || !square || player.out) return null;
        const crowd = seatsOn(scene.players, player.square);
        const guests = { figure: figureOn(heat, player.square), occupied: true };
        const { floor } = typeset(board, square, cell, layout, guests);
        const { x, y, size } = pawnSpot(floor, crowd.indexOf(seat), crowd.length);
        const hop =
          picture?.keyframe.kind === "hop" && picture.keyframe.seat === seat ? picture.serial : 0;
        return (
          <g
            key={seat}
            class="mj-walker"
            data-pawn={seat}
            data-on={player.square}
            style={{ transform: `translate(${x}px, ${y}px) scale(${size / 50})` }}
          >
            <g key={hop} class={hop ? "mj-hop" : ""}>
              <circle class={`mj-spot mj-seat-${seat}`} r={22.5} />
              <image href={piece(board, `pawn-${seat}`)} {...centred(44)} />
              {scene.jailed.includes(seat) && <path class="mj-bars" d={BARS} />}
            </g>
          </g>
        );
      })}
    </>
  );
}
