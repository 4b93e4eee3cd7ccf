import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { copySelected } from "../controls/copy";
import { several } from "../controls/words";
import type { DiceFrame } from "../protocol";
import { can, type LabProps } from "./act";
import { Roller } from "./Roller";

const LONG_CODE = 44;
const KEPT_SECRET = "Your teacher will reveal the secret.";
export const HOW_TO_PREDICT =
  "Click or drag on the chart to draw how often you expect each one. Arrow keys work too.";

export function Steps({ frame, act, forEvent }: LabProps & { forEvent: boolean }) {
  const advice = frame.revealed ? "Hide the answer to draw a prediction." : HOW_TO_PREDICT;
  return (
    <>
      <Step number={1} title={forEvent ? "Build an event" : "Predict"}>
        <p aria-live="polite">
          {forEvent
            ? "Click the squares that count, or pick an event from the list."
            : frame.predicted || advice}
        </p>
      </Step>
      <Step number={2} title="Roll" aside={<Count rolls={frame.rolls} />}>
        <Roller frame={frame} act={act} switches={!frame.mystery} />
      </Step>
      <Step number={3} title="Compare">
        {(frame.mystery || frame.real) && !forEvent && <Fairness frame={frame} act={act} />}
        <Reveal frame={frame} act={act} />
      </Step>
      {frame.code && <Code code={frame.code} />}
    </>
  );
}

interface StepProps {
  number?: number;
  title?: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Step({ number, title, aside, children }: StepProps) {
  return (
    <section>
      {title && (
        <h3>
          {number && <i>{number}</i>} {title} {aside}
        </h3>
      )}
      {children}
    </section>
  );
}

export function Count({ rolls, upTo }: { rolls: number; upTo?: number | null }) {
  if (!upTo || rolls > upTo) return <output>{several(rolls, "roll")}</output>;
  return <output>{`${rolls.toLocaleString("en-US")} of ${several(upTo, "roll")}`}</output>;
}

export function Fairness({ frame, act }: LabProps<DiceFrame>) {
  return (
    <Button whyNot={!frame.rolls && "Roll first."} onPress={() => act("test")}>
      {frame.count === 1 ? "Is it fair?" : "Are they fair?"}
    </Button>
  );
}

export function Reveal({ frame, act }: LabProps<DiceFrame>) {
  const { revealed, mystery } = frame;
  if (!can(frame, "reveal")) return <p>{KEPT_SECRET}</p>;
  return (
    <Button class={revealed ? "" : "mj-reveal"} onPress={() => act("reveal", !revealed)}>
      {revealed ? "Hide the answer" : mystery ? "Reveal the secret" : "Reveal the exact answer"}
    </Button>
  );
}

function Code({ code }: { code: string }) {
  const [tried, setTried] = useState({ code: "", outcome: "" });
  const shown = useRef<HTMLElement>(null);
  const copy = async () => {
    getSelection()?.selectAllChildren(shown.current as HTMLElement);
    setTried({ code, outcome: await copySelected(code) });
  };
  return (
    <section class="mj-hand-in">
      <h3>
        Code to hand in
        <Button class="mj-quiet" onPress={copy}>
          {tried.code === code ? tried.outcome : "Copy"}
        </Button>
      </h3>
      <code ref={shown} data-long={code.length > LONG_CODE}>
        {code}
      </code>
    </section>
  );
}
