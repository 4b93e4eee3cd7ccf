// Where a live class has got to, and the teacher's controls of its screens.

import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import { several } from "../controls/words";
import { type Held, isOutside } from "../lesson/held";
import type { LiveFrame } from "../protocol";
import type { Act } from "./act";

interface Props {
  live: LiveFrame;
  act: Act;
}

export function Pace({ live, act }: Props) {
  const { steps, paused, held, shared } = live;
  const [chosen, choose] = useState<Held | null>(null);
  const counts = steps.map(
    (_, n) => Object.values(live.pupils).filter(({ step }) => step === n).length,
  );
  const busiest = counts.indexOf(Math.max(...counts));
  const root = useRef<HTMLElement>(null);
  const hold = (wanted: Held | null) => act("hold", wanted);
  /** For a button that goes away once it is pressed. */
  const finish = async (wanted: Held | null) => {
    root.current?.querySelector<HTMLElement>(".mj-class-hold")?.focus();
    if (!(await hold(wanted)).error) choose(null);
  };
  return (
    <section class="mj-class-pace" aria-label="Pace" ref={root}>
      <div class="mj-class-row">
        <Button
          class={`mj-class-pause ${paused ? "mj-start" : ""}`}
          icon={paused ? "play" : "pause"}
          onPress={() => act("pause", !paused)}
        >
          {paused ? "Carry on" : "Pause everyone"}
        </Button>
        {steps.length > 1 && (
          <>
            <Button
              class="mj-class-hold"
              pressed={!!chosen}
              onPress={() => choose(chosen ? null : (held ?? [busiest, busiest]))}
            >
              Hold to steps…
            </Button>
            <Steps steps={steps} counts={counts} held={chosen ?? held} />
          </>
        )}
      </div>
      {chosen && <Range {...{ steps, chosen, choose }} hold={finish} />}
      <div class="mj-class-row" role="status">
        {paused && <p>Everyone is paused.</p>}
        {held && (
          <p>
            {held[0] === held[1]
              ? `Held to step ${held[0] + 1}.`
              : `Held to steps ${held[0] + 1} to ${held[1] + 1}.`}
            <Button
              whyNot={held[1] === steps.length - 1 && "There is no step after this one."}
              onPress={() => hold([held[0] === held[1] ? held[0] + 1 : held[0], held[1] + 1])}
            >
              {held[0] === held[1] ? "Move them on" : "Open the next"}
            </Button>
            <Button onPress={() => finish(null)}>Let go</Button>
          </p>
        )}
        {shared && (
          <p>
            <span>{shared[1] ?? "The chart is on their screens."}</span>
            <Button onPress={() => act("chart", null)}>Take it away</Button>
          </p>
        )}
      </div>
    </section>
  );
}

function Steps({ steps, counts, held }: { steps: string[]; counts: number[]; held: Held | null }) {
  const most = Math.max(1, ...counts);
  return (
    <ol class="mj-class-steps" aria-label="Pupils at each step">
      {steps.map((title, n) => (
        <li
          key={n}
          title={title}
          data-outside={isOutside(held, n)}
          style={{ "--share": (counts[n] ?? 0) / most }}
        >
          <span>
            {n + 1}
            <span>. {title}</span>
          </span>
          <b aria-hidden="true">{counts[n] || ""}</b>
          <span class="mj-unseen">{several(counts[n] ?? 0, "pupil")}</span>
        </li>
      ))}
    </ol>
  );
}

interface RangeProps {
  steps: string[];
  chosen: Held;
  choose: (held: Held) => void;
  hold: (held: Held) => void;
}

/** Nobody moves until the button is pressed, since arrow keys go through every step on the way. */
function Range({ steps, chosen: [first, last], choose, hold }: RangeProps) {
  const choices = steps.map((title, n): [string, string] => [`${n}`, `${n + 1}. ${title}`]);
  return (
    <div class="mj-class-row mj-class-range">
      <Choice
        label="From step"
        choices={choices}
        value={`${first}`}
        onChange={(n) => choose([+n, first === last ? +n : Math.max(+n, last)])}
      />
      <Choice
        label="To step"
        choices={choices}
        value={`${last}`}
        onChange={(n) => choose([Math.min(first, +n), +n])}
      />
      <Button class="mj-start" onPress={() => hold([first, last])}>
        Hold them there
      </Button>
    </div>
  );
}
