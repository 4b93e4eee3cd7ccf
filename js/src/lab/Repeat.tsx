import { Blocks } from "../blocks/Blocks";
import { Framed } from "../blocks/Figure";
import { Button } from "../controls/Button";
import { Choice, Segments } from "../controls/fields";
import { several } from "../controls/words";
import type { RepeatForm, RepeatKind } from "../protocol";
import { usePause } from "../saving/pause";
import { Die } from "../stage/Dice";
import type { LabProps } from "./act";
import { Step } from "./Steps";
import { Totals } from "./Totals";

const KINDS: [RepeatKind, string][] = [
  ["count", "How many times?"],
  ["wait", "How long until?"],
  ["race", "Which comes first?"],
  ["mean", "The mean of a sample"],
];
const SIZES = { count: "Rolls in a run", race: "Times to win", mean: "Rolls in a sample" };
const BATCHES = [10, 100, 1000];

/** Choosing a question about several rolls, and running it many times. */
export function RepeatSteps({ frame: { repeat }, act }: LabProps) {
  const { runs, revealed, predicted } = repeat;
  return (
    <>
      <Step number={1} title="Ask">
        <Asking repeat={repeat} onAsk={(form) => act("question", form)} />
      </Step>
      <Step number={2} title="Predict">
        <p aria-live="polite">
          {predicted ||
            (revealed
              ? "Hide the answer to draw a prediction."
              : "Click or drag on the chart to draw how often you expect each result.")}
        </p>
      </Step>
      <Step number={3} title="Run" aside={<output>{several(runs, "run")}</output>}>
        <Button class="mj-roll" repeats onPress={() => act("run", 1)}>
          Run once
        </Button>
        <div class="mj-batches">
          {BATCHES.map((times) => (
            <Button key={times} repeats onPress={() => act("run", times)}>
              Run {times.toLocaleString("en-US")}
            </Button>
          ))}
        </div>
      </Step>
      <Step number={4} title="Compare">
        <Button class={revealed ? "" : "mj-reveal"} onPress={() => act("revealRuns", !revealed)}>
          {revealed ? "Hide the answer" : "Reveal the exact answer"}
        </Button>
      </Step>
    </>
  );
}

interface AskingProps {
  repeat: LabProps["frame"]["repeat"];
  onAsk: (form: RepeatForm) => void;
}

function Asking({ repeat: { question, events, rivals, sizes }, onAsk }: AskingProps) {
  const { kind, event = "", rival = "", size } = question;
  const pause = usePause();
  const ask = (change: Partial<RepeatForm>) => {
    pause.cancel();
    onAsk({ kind, event, rival, ...(size ? { size } : {}), ...change });
  };
  return (
    <div class="mj-asking">
      <Choice
        label="Question"
        quiet
        choices={KINDS}
        value={kind}
        onChange={(chosen) =>
          onAsk({ kind: chosen as RepeatKind, ...(chosen === "race" ? {} : { event }) })
        }
      />
      {events.length > 0 && (
        <Choice
          label="Event"
          quiet
          choices={events}
          value={event}
          onChange={(event) => ask({ event })}
        />
      )}
      {rivals.length > 0 && (
        <Choice
          label="Against"
          quiet
          choices={rivals}
          value={rival}
          onChange={(rival) => ask({ rival })}
        />
      )}
      {kind === "mean" && (
        <>
          <span>{SIZES.mean}</span>
          <Segments
            label={SIZES.mean}
            choices={Object.fromEntries(sizes.map((n) => [n, `${n}`]))}
            value={`${size}`}
            onChange={(chosen) => ask({ size: Number(chosen) })}
          />
        </>
      )}
      {(kind === "count" || kind === "race") && (
        <label class="mj-field">
          <span>{SIZES[kind]}</span>
          <input
            key={`${kind} ${event}`}
            type="number"
            min={1}
            defaultValue={size}
            onInput={({ currentTarget: { value } }) =>
              pause.schedule(() => Number(value) > 0 && ask({ size: Number(value) }))
            }
            onChange={({ currentTarget }) => ask({ size: Number(currentTarget.value) })}
          />
        </label>
      )}
    </div>
  );
}

export function RepeatResults({ frame: { repeat, sides }, act }: LabProps) {
  const { figure, facts, last, revealed } = repeat;
  const predict = revealed ? undefined : (bars: [number, number][]) => act("predictRuns", bars);
  return (
    <>
      <Framed
        key={JSON.stringify(repeat.question)}
        figure={figure}
        draw={(width) => <Totals {...{ ...figure, width, predict }} tall={false} />}
      />
      <div class="mj-runs">
        {last && (
          <div>
            <p role="status">{last.text}</p>
            <div class="mj-last-run" aria-hidden="true">
              {last.throws.map(({ faces, counted }, n) => (
                <span key={n} data-counted={counted}>
                  {faces.map((face, die) => (
                    <Die key={die} face={face} sides={sides} />
                  ))}
                </span>
              ))}
            </div>
          </div>
        )}
        {facts.facts.length > 0 && <Blocks blocks={[facts]} onPick={() => {}} />}
      </div>
    </>
  );
}
