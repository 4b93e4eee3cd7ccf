import { max, range, sum } from "d3-array";
import { Piece } from "../board/art";
import type { Viewer } from "../game/viewer";
import type { Scene } from "../protocol";
import { Die } from "../stage/Dice";

/** Each player's opening roll, side by side. */
export function Opening({
  viewer,
  rolls,
}: {
  viewer: Viewer;
  rolls: NonNullable<Scene["opening"]>;
}) {
  const { board, scene, animator } = viewer;
  const tumbling = animator.showing?.keyframe.kind === "roll" ? scene.turn : null;
  const landed = rolls.map(([seat, faces]) => ({ seat, faces: seat === tumbling ? [] : faces }));
  const highest = landed.every(({ faces }) => faces.length) && max(landed, (r) => sum(r.faces));
  return (
    <section class="mj-panel mj-young mj-young-seats" aria-label="Who goes first?">
      <header>Who goes first?</header>
      {landed.map(({ seat, faces }) => (
        <div key={seat} data-current={sum(faces) === highest}>
          <p>
            <Piece board={board} name={`pawn-${seat}`} alt={board.players[seat]?.name} />
          </p>
          <div class="mj-dice">
            {range(board.dice.count).map((die) => (
              <Die key={die} face={faces[die]} sides={board.dice.sides} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
