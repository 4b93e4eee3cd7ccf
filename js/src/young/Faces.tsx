import { sum } from "d3-array";
import { address, Piece } from "../board/art";
import type { Viewer } from "../game/viewer";
import { Die } from "../stage/Dice";
import type { NextRoll } from "./nextRoll";

const MOST_DRAWN = 6;

/** What the next roll could bring, as marked faces. */
export function Faces({ viewer, roll }: { viewer: Viewer; roll: NextRoll }) {
  const { board, scene, animator } = viewer;
  const { count, sides, faces } = board.dice;
  const stopped = animator.showing && animator.showing.keyframe.kind !== "roll";
  const rolled = stopped ? sum(scene.faces) : 0;
  return (
    <section class="mj-panel mj-young mj-young-odds" aria-label="What the next roll could bring">
      <header>
        <Piece board={board} name={`pawn-${roll.seat}`} />
        What could happen?
      </header>
      {roll.kinds.map((kind) => (
        <div key={kind.name} data-current={kind.faces.includes(rolled)}>
          <img src={address(kind.picture)} alt="" />
          <span>
            {kind.name} <b>{kind.chance}</b>
          </span>
          <div aria-hidden="true">
            {count === 1 && faces.length <= MOST_DRAWN
              ? faces.map((face) => (
                  <i key={face} data-marked={kind.faces.includes(face)}>
                    <Die face={face} sides={sides} />
                  </i>
                ))
              : kind.faces.join(", ")}
          </div>
        </div>
      ))}
    </section>
  );
}
