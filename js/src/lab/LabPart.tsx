import { useEffect, useRef } from "preact/hooks";
import { Framed } from "../blocks/Figure";
import { Button, Explain } from "../controls/Button";
import { keepFocus } from "../controls/focus";
import type { PartFrame } from "../protocol";
import { Cautions, EarlierWork } from "../saving/Keeping";
import type { LabProps, LabRequests } from "./act";
import { EventSquares } from "./EventBoard";
import { Roller } from "./Roller";
import { useRoom } from "./room";
import { Count, Fairness, HOW_TO_PREDICT, Reveal, Step } from "./Steps";
import { Totals } from "./Totals";
import { Trouble } from "./Trouble";

/** As much of a lab as one step of a lesson needs. */
export function LabPart({ frame, requests }: { frame: PartFrame; requests: LabRequests }) {
  const root = useRef<HTMLDivElement>(null);
  const { narrow } = useRoom(root);
  useEffect(() => keepFocus(root.current as HTMLElement), []);
  const { act } = requests;
  const { totals, board, keeping, parts } = frame;
  const predict = frame.predicts
    ? (bars: [total: number, share: number][]) => act("predict", bars)
    : undefined;
  return (
    <Explain.Provider value={requests.explain}>
      <div
        class="mj mj-lab mj-lab-part"
        ref={root}
        tabIndex={-1}
        data-narrow={narrow}
        aria-busy={requests.busy}
      >
        <section class="mj-bench" aria-label={frame.title} key={frame.work}>
          <header>
            <p role="status">{frame.warning ?? frame.secret}</p>
            <EarlierWork keeping={keeping} act={act} />
            <Cautions keeping={keeping} act={act} />
          </header>
          {parts.some((part) => part !== "events") && <Rail frame={frame} act={act} />}
          <div class="mj-screen">
            {totals && (
              <div>
                <Framed
                  figure={totals}
                  tools={totals.chart.rolled ? ["table"] : []}
                  draw={(width) => <Totals {...{ ...totals, width, predict }} tall height={230} />}
                />
                <p class="mj-verdict" role="status">
                  {frame.verdict}
                </p>
              </div>
            )}
            {board && <EventSquares board={board} count={frame.count} act={act} />}
          </div>
          <Trouble requests={requests} />
        </section>
      </div>
    </Explain.Provider>
  );
}

function Rail({ frame, act }: LabProps<PartFrame>) {
  const { parts, upTo } = frame;
  const rolls = parts.filter((part) => part === "roll" || part === "tap");
  // Alone, it would only repeat the heading of the lesson's step.
  const titled = (title: string) => (parts.length > 1 ? title : undefined);
  const advice = frame.predicts
    ? HOW_TO_PREDICT
    : "You have seen the answer, so the time to draw is over.";
  return (
    <div class="mj-rail">
      {parts.includes("predict") && (
        <Step title={titled("Predict")}>
          <p aria-live="polite">{(frame.predicts && frame.predicted) || advice}</p>
        </Step>
      )}
      {rolls.length > 0 && (
        <Step title="Roll" aside={<Count rolls={frame.rolls} upTo={upTo} />}>
          <Roller {...{ frame, act, upTo }} switches={rolls.length > 1} />
          {frame.mystery && <Fairness frame={frame} act={act} />}
        </Step>
      )}
      {parts.includes("reveal") && (
        <Step title={titled("Compare")}>
          <Reveal frame={frame} act={act} />
          {frame.another && (
            <Button class="mj-reveal" onPress={() => act("afresh")}>
              {frame.count === 1 ? "Try another die" : "Try other dice"}
            </Button>
          )}
        </Step>
      )}
    </div>
  );
}
