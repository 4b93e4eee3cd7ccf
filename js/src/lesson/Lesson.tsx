// A lesson, whatever carries its messages. Who the pupil is, and where work is kept, are the host's.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { Requests } from "../host/requests";
import type { Views } from "../host/views";
import type { LessonActions, LessonUpdate } from "../protocol";
import { sendTyped } from "../saving/pause";
import { Item } from "./Item";
import { Rename } from "./Rename";
import { BackAndNext, Steps } from "./Steps";
import { Unopened } from "./Unopened";

const HAND_IN = { kind: "quiz", view: "hand-in" } as const;

interface Props {
  views: Views;
  /** For the foot of each step. */
  children?: ComponentChildren;
}

export function Lesson({ views, children }: Props) {
  const view = views.get<LessonUpdate>("lesson");
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const requests = useMemo(() => new Requests<LessonActions>(view.send, redraw), []);
  useLayoutEffect(() => view.listen(redraw, requests.hear), []);
  const [{ frame, items }, { act, trouble }] = [view.state, requests];
  const go = (step: number) => {
    sendTyped();
    if (step !== frame.step) act("go", step);
  };
  const step = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    step.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    // A board or a lab scrolls to itself as it arrives, and the step's words must be read first.
    let frame = requestAnimationFrame(() => {
      scrollTo(0, 0);
      frame = requestAnimationFrame(() => scrollTo(0, 0));
    });
    return () => cancelAnimationFrame(frame);
  }, [frame.step]);
  const title = frame.steps[frame.step]?.title;
  return (
    <main class="mj-lesson" aria-busy={requests.busy}>
      <div class="mj mj-lesson-bar">
        <Steps frame={frame} go={go} />
        <Item item={HAND_IN} views={views} act={act} />
        {trouble && <p role="alert">{trouble.error}</p>}
      </div>
      <section
        key={frame.step}
        class="mj-lesson-step"
        ref={step}
        tabIndex={-1}
        aria-label={`Step ${frame.step + 1} of ${frame.steps.length}: ${title}`}
      >
        {frame.unopened && frame.step === 0 && <Unopened act={act} />}
        {items.map((item, n) => (
          <Item key={"view" in item ? item.view : n} item={item} views={views} act={act} />
        ))}
      </section>
      <div class="mj mj-lesson-part mj-lesson-foot">
        <BackAndNext frame={frame} go={go} />
        <div>
          <Rename frame={frame} act={act} />
          {children}
        </div>
      </div>
    </main>
  );
}
