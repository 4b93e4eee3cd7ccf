import { Button } from "../controls/Button";
import type { LessonFrame } from "../protocol";

const MOST_NAMED = 6; // with more, only the current step has room for its name

interface Props {
  frame: LessonFrame;
  go: (step: number) => void;
}

export function Steps({ frame: { steps, step }, go }: Props) {
  return (
    <nav class="mj-lesson-steps" aria-label="Steps" data-many={steps.length > MOST_NAMED}>
      <ol>
        {steps.map(({ title, done }, n) => (
          <li key={n}>
            <button
              type="button"
              title={title}
              aria-label={`${n + 1}. ${title}${done ? ", done" : ""}`}
              aria-current={n === step ? "step" : undefined}
              data-done={done}
              onClick={() => go(n)}
            >
              <b>{done ? "✓" : n + 1}</b> <span>{title}</span>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function BackAndNext({ frame: { steps, step }, go }: Props) {
  const next = steps[step + 1];
  return (
    <nav class="mj-lesson-turn" aria-label="Back and next">
      {step > 0 && (
        <Button icon="back" onPress={() => go(step - 1)}>
          Back
        </Button>
      )}
      <p>{next ? next.title : "That was the last step. Hand in when you are ready."}</p>
      {next && (
        <Button class="mj-start" icon="forward" onPress={() => go(step + 1)}>
          Next
        </Button>
      )}
    </nav>
  );
}
