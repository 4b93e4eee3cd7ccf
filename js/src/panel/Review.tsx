import { useRef } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Here } from "../charts/Lines";
import { Button } from "../controls/Button";
import { Segments } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { Answered } from "./Answered";
import { Puzzles, usualSeat } from "./Puzzles";

/** An exported page has a review only if one was made beforehand. */
export const hasReview = (viewer: Viewer) => viewer.can("review") || viewer.board.reviewed;

/** One row of controls stands above the chart from first to last, so that the chart stays put. */
export function Review({ viewer }: { viewer: Viewer }) {
  const { coaching, frame, board } = viewer;
  const { askedAt, part, seat: chosen } = coaching.reviewing;
  const run = askedAt === frame.end;
  const heard = useAnswer(viewer, "review", viewer.animator.showing ? NOT_NOW : { run });
  // What was said of another line is not left up while this one's answer is on its way.
  const about = useRef(frame.end);
  if (heard.fresh) about.current = frame.end;
  const answer = about.current === frame.end ? heard.answer : undefined;
  const working = run && (answer?.progress !== undefined || answer?.current === false);
  const lists = working ? undefined : answer?.players;
  const seat = chosen ?? usualSeat(board.players, lists ?? []);
  // An exported page's review is of the main line, even from inside a variation.
  if (
    viewer.replayer.gate !== undefined ||
    (!viewer.source.live && viewer.replayer.whyHidden("main"))
  ) {
    return <p class="mj-hint">The review would give away a question that is still to come.</p>;
  }
  return (
    <Answered busy={heard.busy && !working} stale={false}>
      <p class="mj-unseen" role="status">
        {run && answer?.current && "The review is ready."}
      </p>
      {working && (
        <div class="mj-options mj-review-bar">
          <label>
            Playing more games…
            <progress class="mj-progress" value={answer?.progress ?? 0} />
          </label>
          <Button onPress={() => coaching.review({ askedAt: null, focus: "tab" })}>Stop</Button>
        </div>
      )}
      {!working && answer?.current === false && (
        <Button class="mj-start mj-review-bar" onPress={() => coaching.startReview()}>
          Review this game
        </Button>
      )}
      {lists && (
        <div class="mj-options mj-review-bar">
          <Segments
            label="Part of the review"
            choices={{
              game: "Luck and choices",
              puzzles: `Puzzles (${lists[seat]?.puzzles.length})`,
            }}
            value={part}
            onChange={(part) => coaching.review({ part })}
          />
        </div>
      )}
      <Here.Provider value={frame.node}>
        {lists && part === "puzzles" ? (
          <Puzzles {...{ viewer, lists, seat }} />
        ) : (
          <Blocks blocks={answer?.blocks ?? []} onPick={(pick) => viewer.pick(pick)} />
        )}
      </Here.Provider>
    </Answered>
  );
}
