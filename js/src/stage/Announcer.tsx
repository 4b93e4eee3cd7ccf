import { useRef } from "preact/hooks";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";

const MOST_MOVES = 12;

/** For a screen reader: a turn is read out once, when it ends or when a person must answer. */
export function Announcer({ viewer }: { viewer: Viewer }) {
  const { frame, connection, animator, asking, replayer } = viewer;
  const place = placeOf(frame);
  const said = useRef({ place, depth: frame.depth, turn: frame.scene.turn, text: "" });
  const midTurn = viewer.watching && frame.scene.turn === said.current.turn;
  if (!animator.showing && !midTurn && place !== said.current.place) {
    const ahead = frame.depth - said.current.depth;
    const since = ahead > 0 && ahead <= MOST_MOVES ? said.current.depth : frame.depth - 1;
    const moves = frame.moves.filter(({ depth }) => since < depth && depth <= frame.depth);
    const question = replayer.asks
      ? frame.annotation.question
      : (asking?.question ?? viewer.waiting);
    const text = [...moves.map((move) => move.text), question].filter(Boolean).join(" ");
    said.current = { place, depth: frame.depth, turn: frame.scene.turn, text };
  }
  return (
    <p class="mj-unseen" role="status">
      {connection.notice || said.current.text || null}
    </p>
  );
}
