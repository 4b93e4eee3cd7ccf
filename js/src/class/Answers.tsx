import { someOf } from "../controls/words";
import type { GivenAnswer } from "../protocol";
import { Sign } from "./Sign";

const MOST_NAMED = 8;

export function Names({ names }: { names: string[] }) {
  return (
    <small class="mj-class-names" title={names.length > MOST_NAMED ? names.join(", ") : undefined}>
      {someOf(names, MOST_NAMED)}
    </small>
  );
}

/** Each different answer, with a bar for how many gave it if any two agree. */
export function Answers({ answers }: { answers: GivenAnswer[] }) {
  const most = Math.max(...answers.map(({ pupils }) => pupils.length));
  if (!answers.length) return <p class="mj-class-names">No answers yet.</p>;
  return (
    <ol class="mj-class-answers">
      {answers.map(({ typed, state, pupils }, n) => (
        <li key={n} data-state={state} style={{ "--share": most > 1 ? pupils.length / most : 0 }}>
          {state && <Sign state={state} />}
          <p>
            <bdi>{typed}</bdi> <Names names={pupils} />
          </p>
          {most > 1 && <b>{pupils.length}</b>}
        </li>
      ))}
    </ol>
  );
}
