import { address, Piece } from "../art";
import type { Topics } from "../protocol";
import { Die } from "../stage/Dice";
import type { Viewer } from "../viewer";

const MOST_DRAWN = 6;

/** In place of the tabs: what the next roll could bring, as marked faces. */
export function Faces({ viewer, answer }: { viewer: Viewer; answer?: Topics["faces"]["answer"] }) {
  const { board } = viewer;
  const { kinds = [], seat = viewer.seat } = answer ?? {};
  const { count, sides, faces } = board.dice;
  return (
    <section class="mj-panel mj-young-odds" aria-label="What the next roll could bring">
      <p>
        <Piece board={board} name={`pawn-${seat}`} />
        <Die sides={sides} />
      </p>
      {kinds.map((kind) => (
        <div key={kind.name}>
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
