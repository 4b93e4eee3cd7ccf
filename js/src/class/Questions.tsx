import { download, fileName } from "../blocks/download";
import { Button } from "../controls/Button";
import { several } from "../controls/words";
import type { CommonSlip, QuestionSummary } from "../protocol";
import { Answers, Names } from "./Answers";
import type { Act } from "./act";
import { Legend } from "./Sign";

interface Props {
  lesson: string;
  questions: QuestionSummary[];
  act: Act;
}

export function Questions({ lesson, questions, act }: Props) {
  const saveKey = async () => {
    const { answer } = await act("key");
    if (typeof answer === "string") download(fileName(`key ${lesson}`, "html"), answer);
  };
  return (
    <>
      <div class="mj-class-cards">
        {questions.map((question) => (
          <Question key={question.title} {...question} />
        ))}
      </div>
      <p class="mj-class-row">
        <Button onPress={saveKey}>Save the worksheet's key</Button>
      </p>
    </>
  );
}

function Question({ title, counts, slips, versions }: QuestionSummary) {
  const varies = versions.length > 1;
  const written = counts.some(([state]) => state === "written");
  return (
    <section class="mj-class-card" data-written={written}>
      <h3>{title}</h3>
      <p class="mj-class-text">{versions[0]?.text}</p>
      {varies && <small class="mj-class-names">Others had other numbers.</small>}
      <div class="mj-class-share">
        {counts.map(([state, count]) => (
          <i key={state} data-state={state} style={{ flexGrow: count }} />
        ))}
      </div>
      <Legend counts={counts} />
      {slips.length > 0 && <Slips slips={slips} />}
      <details open={written}>
        <summary>The answers given</summary>
        {versions.map(({ text, answers }) => (
          <div key={text}>
            {varies && <p class="mj-class-version">{text}</p>}
            <Answers answers={answers} />
          </div>
        ))}
      </details>
    </section>
  );
}

function Slips({ slips }: { slips: CommonSlip[] }) {
  return (
    <>
      <h4>The commonest slips, at any try</h4>
      <ol class="mj-class-slips">
        {slips.map(({ text, pupils, corrected }) => (
          <li key={text}>
            <b>{several(pupils.length, "pupil")}</b>
            <p>{text}</p>
            <small>{corrected > 0 && `${corrected} put it right`}</small>
            <Names names={pupils} />
          </li>
        ))}
      </ol>
    </>
  );
}
