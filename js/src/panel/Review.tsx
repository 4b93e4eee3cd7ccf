import { useRef, useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Here } from "../charts/Lines";
import { Button } from "../controls/Button";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { Answered } from "./Answered";

/** Part of the Simulate tab; an exported page, which cannot simulate, gives it a tab. */
export function Review({ viewer }: { viewer: Viewer }) {
  // A review is asked for once: a longer game does not start another by itself.
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const run = askedAt === viewer.frame.end;
  const heard = useAnswer(viewer, "review", viewer.animator.showing ? NOT_NOW : { run });
  // What was said of another line is not left up while this one's answer is on its way.
  const about = useRef(viewer.frame.end);
  if (heard.fresh) about.current = viewer.frame.end;
  const { busy } = heard;
  const answer = about.current === viewer.frame.end ? heard.answer : undefined;
  const puzzles = answer?.puzzles ?? [];
  const working = run && busy && !answer?.current;
  // An exported page's review is of the main line, even from inside a variation.
  if (
    viewer.replayer.gate !== undefined ||
    (!viewer.source.live && viewer.replayer.whyHidden("main"))
  ) {
    return <p class="mj-hint">The review would give away a question that is still to come.</p>;
  }
  return (
    <Answered busy={busy && !working} stale={false}>
      {working && (
        <progress class="mj-progress" aria-label="Review" value={answer?.progress ?? 0} />
      )}
      {working && <Button onPress={() => setAskedAt(null)}>Stop</Button>}
      {!working && answer?.current === false && (
        <Button class="mj-start" onPress={() => setAskedAt(viewer.frame.end)}>
          Review this game
        </Button>
      )}
      {viewer.source.live && !working && puzzles.length > 0 && (
        <Button class="mj-start" onPress={() => viewer.coaching.tryAgain(puzzles)}>
          Try again: {puzzles.length} {puzzles.length > 1 ? "puzzles" : "puzzle"}
        </Button>
      )}
      <Here.Provider value={viewer.frame.node}>
        <Blocks blocks={answer?.blocks ?? []} onPick={(pick) => viewer.pick(pick)} />
      </Here.Provider>
    </Answered>
  );
}
