// A lesson in a live class, where the teacher sets the pace.

import { useLayoutEffect } from "preact/hooks";
import { Framed } from "../../blocks/Figure";
import { useRedraw } from "../../controls/redraw";
import type { Views } from "../../host/views";
import { Totals } from "../../lab/Totals";
import { Lesson } from "../../lesson/Lesson";
import type { LessonUpdate, PaceUpdate, SharedChart } from "../../protocol";
import { endPauses } from "../../saving/pause";

export function LessonRoom({ views }: { views: Views }) {
  const [pace, lesson] = [views.get<PaceUpdate>("pace"), views.get<LessonUpdate>("lesson")];
  const redraw = useRedraw();
  useLayoutEffect(() => {
    let step = lesson.state.frame?.step;
    // This comes before the drawing, while the box that is being typed in is still there.
    const changed = () => {
      if (pace.state.paused || lesson.state.frame?.step !== step) endPauses();
      step = lesson.state.frame?.step;
      redraw();
    };
    const stops = [pace, lesson].map((view) => view.listen(changed, () => {}));
    return () => stops.map((stop) => stop());
  }, [views]);
  const { paused = false, held = null, chart } = pace.state;
  // What the page sends by itself, such as a bot's move, waits for the pause to end.
  useLayoutEffect(() => (paused ? views.delay() : undefined), [views, paused]);
  const { frame, items } = lesson.state;
  usePlace(frame && items ? `${frame.pupil} ${frame.title} ${frame.step}` : null);
  if (!(frame && items)) return null;
  return (
    <Lesson views={views} live={{ paused, held, above: chart && <ClassChart {...chart} /> }} />
  );
}

let left: { step: string; top: number } | null = null;

/** The page is drawn afresh after lost Wi-Fi, which must not send her back to the top. */
function usePlace(step: string | null): void {
  useLayoutEffect(() => {
    if (step === null) return;
    const { style } = document.documentElement;
    if (left?.step === step) {
      style.minHeight = `calc(100% + ${left.top}px)`; // charts and boards are drawn later
      scrollTo(0, left.top);
    }
    return () => {
      left = { step, top: scrollY };
      style.minHeight = "";
    };
  }, [step]);
}

function ClassChart({ summary, figure }: SharedChart) {
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <aside class="mj mj-lab mj-lesson-part mj-lesson-chart" aria-label="The class's chart">
      {figure ? (
        <Framed
          figure={figure}
          tools={["table"]}
          draw={(width) => <Totals {...{ ...figure, width }} tall={false} />}
        >
          <p>{summary}</p>
        </Framed>
      ) : (
        <p>{summary}</p>
      )}
    </aside>
  );
}
