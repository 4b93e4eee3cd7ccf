// A lesson, whatever carries its messages. Who the pupil is, and where work is kept, are the host's.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRequests } from "../host/useRequests";
import type { Views } from "../host/views";
import type { LessonActions, LessonUpdate, QuizActions } from "../protocol";
import { HandIn } from "../quiz/HandIn";
import { endPauses } from "../saving/pause";
import { type Held, heldTo, isOutside } from "./held";
import { Item } from "./Item";
import { PAUSED, Paused } from "./Paused";
import { Rename } from "./Rename";
import { BackAndNext, Steps } from "./Steps";
import { Unopened } from "./Unopened";

const LAST = "That was the last step.";
const HAND_IN = "That was the last step. Hand in when you are ready.";

interface Props {
  views: Views;
  /** What is offered once the work has been handed in. */
  handedIn?: ComponentChildren;
  /** For the foot of each step. */
  children?: ComponentChildren;
  /** In a live class, nothing is handed in, and only the teacher changes a name. */
  live?: { paused: boolean; held: Held | null; above: ComponentChildren };
}

export function Lesson({ views, handedIn, children, live }: Props) {
  const view = views.get<LessonUpdate>("lesson");
  const { act, busy, trouble, explain } = useRequests<LessonActions>(view);
  const handing = useRequests<QuizActions>(views.get("hand-in"));
  const { frame, items } = view.state;
  const error = (handing.trouble ?? trouble)?.error;
  const go = (step: number) => {
    endPauses();
    if (step !== frame.step) act("go", step);
  };
  const { paused, held } = live ?? {};
  const whyNot = (step: number) =>
    paused ? PAUSED : held && isOutside(held, step) ? heldTo(held) : null;
  useLayoutEffect(() => explain(null), [paused, `${held}`]);
  const step = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    step.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [frame.step]);
  const title = frame.steps[frame.step]?.title;
  const wide = items.filter(({ kind }) => kind !== "prose" && kind !== "quiz");
  return (
    <main
      class="mj-lesson"
      aria-busy={busy || handing.busy}
      data-board={wide.length === 1 && wide[0]?.kind === "game"}
      data-live={!!live}
      data-steps={frame.steps.length}
      style={{ "--items": items.length }}
    >
      <div class="mj mj-lesson-bar">
        <Steps {...{ frame, go, whyNot, explain }} />
        {live ? (
          <p class="mj-lesson-kept">
            <b>Your teacher has your work.</b> You need not hand it in.
          </p>
        ) : (
          <div class="mj mj-work">
            <HandIn key={frame.step} act={handing.act}>
              {handedIn}
            </HandIn>
          </div>
        )}
        {paused && <Paused step={step} />}
        {error && !paused && <p role="alert">{error}</p>}
      </div>
      {live?.above}
      <section
        key={frame.step}
        class="mj-lesson-step"
        ref={step}
        tabIndex={-1}
        inert={paused}
        data-read-first
        aria-label={`Step ${frame.step + 1} of ${frame.steps.length}: ${title}`}
      >
        {frame.unopened && frame.step === 0 && <Unopened act={live ? null : act} />}
        {items.map((item, n) => (
          <Item key={"view" in item ? item.view : n} item={item} views={views} act={act} />
        ))}
      </section>
      <div class="mj mj-lesson-part mj-lesson-foot">
        <BackAndNext {...{ frame, go, whyNot, explain }} last={live ? LAST : HAND_IN} />
        {!live && (
          <div>
            <Rename frame={frame} act={act} />
            {children}
          </div>
        )}
      </div>
    </main>
  );
}
