import { Button, Explain } from "../controls/Button";
import type { LessonFrame } from "../protocol";

const MOST_NAMED = 6; // with more, only the current step has room for its name

interface Props {
  frame: LessonFrame;
  go: (step: number) => void;
  /** Why the pupil cannot go to that step. */
  whyNot: (step: number) => string | null;
  explain: (reason: string | null) => void;
}

export function Steps({ frame: { steps, step }, go, whyNot, explain }: Props) {
  return (
    <nav class="mj-lesson-steps" aria-label="Steps" data-many={steps.length > MOST_NAMED}>
      <ol>
        {steps.map(({ title, done }, n) => (
          <li key={n}>
            <button
              type="button"
              title={whyNot(n) ?? title}
              aria-label={`${n + 1}. ${title}${done ? ", done" : ""}`}
              aria-current={n === step ? "step" : undefined}
              aria-disabled={whyNot(n) ? true : undefined}
              data-done={done}
              onClick={() => (whyNot(n) ? explain(whyNot(n)) : go(n))}
            >
              <b>{done ? "✓" : n + 1}</b> <span>{title}</span>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function BackAndNext({ frame, go, whyNot, explain, last }: Props & { last: string }) {
  const { steps, step } = frame;
  const next = steps[step + 1];
  return (
    <nav class="mj-lesson-turn" aria-label="Back and next">
      <Explain.Provider value={explain}>
        {step > 0 && (
          <Button icon="back" whyNot={whyNot(step - 1)} onPress={() => go(step - 1)}>
            Back
          </Button>
        )}
        <p>{next ? (whyNot(step + 1) ?? next.title) : last}</p>
        {next && (
          <Button
            class="mj-start"
            icon="forward"
            whyNot={whyNot(step + 1)}
            onPress={() => go(step + 1)}
          >
            Next
          </Button>
        )}
      </Explain.Provider>
    </nav>
  );
}
