import { useRef } from "preact/hooks";
import { Piece } from "../board/art";
import { Button } from "../controls/Button";
import type { Sharing } from "../protocol";
import type { Viewer } from "./viewer";

/** Over a shared game: who she is, whether it is her move, and the way back from an earlier one. */
export function SeatBar({ viewer, shared }: { viewer: Viewer; shared: Sharing }) {
  const { seat, holdsUp } = shared;
  const { board, replayer, isCalled } = viewer;
  const bar = useRef<HTMLDivElement>(null);
  const goBack = () => {
    replayer.seek(replayer.limit);
    // On a phone, the steps and the tabs are a screen below the board.
    bar.current?.closest('[data-phone="true"]')?.scrollIntoView();
  };
  return (
    <div ref={bar} class={seat === null ? "mj-seat-bar" : `mj-seat-bar mj-seat-${seat}`}>
      {seat !== null && <Piece board={board} name={`pawn-${seat}`} />}
      <span>{seat === null ? "You are watching." : `You are ${board.players[seat]?.name}.`}</span>
      <b role="status">{isCalled ? "Your move!" : holdsUp && "Play waits for you."}</b>
      {replayer.isBehind && (
        <Button icon="last" onPress={goBack}>
          Back to the game
        </Button>
      )}
    </div>
  );
}
