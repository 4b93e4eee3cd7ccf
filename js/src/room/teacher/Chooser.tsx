import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Explain } from "../../controls/Button";
import { isEnter } from "../../controls/keys";
import { NameBox } from "../../controls/NameBox";
import type { Requests } from "../../host/requests";
import type { ChooserActions, ChooserFrame, OfferedLesson } from "../../protocol";

const STARTING = "Trying the lesson first…";

interface Props {
  frame: ChooserFrame;
  isRunning: boolean;
  requests: Requests<ChooserActions>;
  onClose: () => void;
}

/** Which class, and which lesson. Whatever is running goes on until another has started. */
export function Chooser({ frame, isRunning, requests, onClose }: Props) {
  const [name, setName] = useState(frame.chosen.name);
  const [lesson, setLesson] = useState(frame.chosen.lesson);
  const [problem, setProblem] = useState(frame.problem);
  const [isStarting, setStarting] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const look = () => requests.act("findLessons");
    look();
    box.current?.focus();
    addEventListener("focus", look); // she may have gone to fetch a notebook
    return () => removeEventListener("focus", look);
  }, []);

  const start = async () => {
    if (isStarting) return;
    setStarting(true);
    setProblem(null);
    const { error } = await requests.act("startLesson", { name, lesson });
    setStarting(false);
    if (error) setProblem(error);
    else onClose();
  };
  const option = ({ id, title, ages, file }: OfferedLesson) => (
    <label key={id}>
      <input
        type="radio"
        name="lesson"
        checked={id === lesson}
        onChange={() => setLesson(id)}
        onKeyDown={(event) => isEnter(event) && start()}
      />
      <b>{title}</b>
      {ages && <small>Ages {ages}</small>}
      {file && <small>{file}</small>}
    </label>
  );

  return (
    <Explain.Provider value={setProblem}>
      <main class="mj mj-chooser" aria-busy={isStarting}>
        <h1>Start a live class</h1>
        <section>
          <label for="class">Which class?</label>
          <div class="mj-chooser-classes">
            <NameBox
              id="class"
              ref={box}
              placeholder={frame.classes.length ? "A new name" : "A name, such as 7B"}
              value={name}
              onType={setName}
              onEnter={start}
            />
            {frame.classes.map((each) => (
              <Button key={each} pressed={isSame(each, name)} onPress={() => setName(each)}>
                {each}
              </Button>
            ))}
          </div>
          <p>
            A class keeps its code and its work, from week to week, in <bdi>{frame.classes_in}</bdi>
            .
          </p>
        </section>
        <fieldset>
          <legend>Which lesson?</legend>
          <div class="mj-chooser-lessons">{frame.lessons.map(option)}</div>
          <p>
            To use a notebook of your own, put it in <bdi>{frame.notebooks_in}</bdi>.
          </p>
          {frame.unreadable.map((why) => (
            <p key={why}>{why}</p>
          ))}
        </fieldset>
        <footer>
          <p role="alert">{problem}</p>
          <Button class="mj-start" whyNot={isStarting && STARTING} onPress={start}>
            Start
          </Button>
          {isRunning && <Button onPress={onClose}>Back to the class</Button>}
          <span role="status">{isStarting && STARTING}</span>
        </footer>
      </main>
    </Explain.Provider>
  );
}

const isSame = (name: string, typed: string) => name.toLowerCase() === typed.trim().toLowerCase();
