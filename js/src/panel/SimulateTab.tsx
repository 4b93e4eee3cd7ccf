import { useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Button } from "../controls/Button";
import { Rule, Segments } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";

const QUESTIONS = { wins: "Wins", roll: "Next roll", landings: "Landings" };
const MORE = [1, 10, 100, 10_000, 1_000_000];
const labelOf = (more: number) => `+${more.toLocaleString("en-US", { notation: "compact" })}`;
const WIN_BAR = {
  name: "win_bar",
  label: "Show who is winning as we play",
  type: "switch",
} as const;

export function SimulateTab({ viewer, square }: { viewer: Viewer; square: number | null }) {
  const { source, frame } = viewer;
  const [question, setQuestion] = useState<keyof typeof QUESTIONS>("wins");
  return (
    <>
      <div class="mj-options">
        <Segments
          label="What to simulate"
          choices={QUESTIONS}
          value={question}
          onChange={setQuestion}
        />
      </div>
      <Growing key={`${placeOf(frame)} ${question}`} {...{ viewer, question, square }} />
      <Rule
        rule={WIN_BAR}
        value={source.get("win_bar")}
        onChange={(on) => source.set("win_bar", on === true)}
      />
    </>
  );
}

function Growing(props: { viewer: Viewer; question: string; square: number | null }) {
  const { viewer, question, square } = props;
  const [count, setCount] = useState(0);
  const form = viewer.watching ? NOT_NOW : { question, count, square };
  const { answer, busy } = useAnswer(viewer, "simulate", form);
  const done = answer?.done ?? 0;
  const running = busy && count > done;
  const things = question === "roll" ? "rolls" : "games";
  return (
    <>
      {answer?.done !== null && (
        <div class="mj-options mj-more">
          {MORE.map((more) => (
            <Button
              key={more}
              repeats
              label={`${labelOf(more)} ${things}`}
              onPress={() => setCount(Math.max(count, done) + more)}
            >
              {labelOf(more)}
            </Button>
          ))}
          <Button
            whyNot={!running && "Nothing is running."}
            onPress={() => setCount(0)}
            icon="stop"
            label="Stop"
          />
        </div>
      )}
      <div class="mj-answered" aria-busy={busy}>
        {running && <progress class="mj-progress" aria-label={things} value={done} max={count} />}
        <Blocks blocks={answer?.blocks ?? []} onPick={(pick) => viewer.pick(pick)} />
      </div>
    </>
  );
}
