import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { NameBox } from "../../controls/NameBox";
import { LONGEST_NAME } from "../../lesson/Rename";
import type { Pupil, Pupils } from "./pupils";

interface Props {
  title: string;
  pupils: Pupils;
  onChoose: (pupil: Pupil) => void;
}

/** It lists nobody. There is no form, so that a browser remembers no name to offer the next pupil. */
export function Welcome({ title, pupils, onChoose }: Props) {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<Pupil[]>([]);
  const [isBlank, setBlank] = useState(false);
  const first = useRef<HTMLInputElement & HTMLHeadingElement>(null);
  useEffect(() => first.current?.focus(), [found]);
  const tidy = (text: string) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
  const begin = (text: string) => {
    const [name, others] = [tidy(text), pupils.called(tidy(text))];
    setBlank(!name);
    if (!name) first.current?.focus();
    else if (others.length) setFound(others);
    else onChoose(pupils.fresh(name));
  };
  return (
    <main class="mj mj-site-card mj-welcome">
      <div class="mj-site-die" />
      {found.length ? (
        <div key="found">
          <h1 ref={first} tabIndex={-1}>
            Is that you?
          </h1>
          <ol>
            {found.map((pupil) => (
              <li key={pupil.id}>
                <span id={pupil.id}>
                  <b>{pupil.name}</b> worked on this lesson here on {when(pupil.time)}.
                </span>
                <button
                  type="button"
                  class="mj-button mj-start"
                  aria-describedby={pupil.id}
                  onClick={() => onChoose(pupil)}
                >
                  Yes, carry on
                </button>
              </li>
            ))}
          </ol>
          <Button onPress={() => onChoose(pupils.fresh(tidy(typed)))}>
            No, I am another {found[0]?.name}
          </Button>
          <Button class="mj-lesson-quiet" onPress={() => setFound([])}>
            Type my name again
          </Button>
        </div>
      ) : (
        <div key="asking">
          <h1>{title}</h1>
          <label for="name">What is your name?</label>
          <NameBox
            id="name"
            ref={first}
            autocapitalize="words"
            enterKeyHint="go"
            maxLength={LONGEST_NAME}
            value={typed}
            onType={setTyped}
            onEnter={begin}
          />
          <Button class="mj-start" onPress={() => begin(typed)}>
            Start
          </Button>
          <p role="status">{isBlank && "Type your name first."}</p>
        </div>
      )}
    </main>
  );
}

const when = (time: number) =>
  new Date(time).toLocaleString(undefined, {
    ...{ weekday: "long", day: "numeric", month: "long" },
    ...{ hour: "numeric", minute: "2-digit" },
  });
