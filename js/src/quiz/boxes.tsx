import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Button, Explain } from "../controls/Button";
import type { Reply } from "../protocol";
import { usePause } from "../saving/pause";
import { holdText, unsentText } from "../saving/unsent";

export const WorkId = createContext("");
/** Work whose fresh start Python has not answered. What is typed there may be the next pupil's. */
export const leaving = new Set<string>();

export type Draft = ReturnType<typeof useDraft>;

const LONGEST = 50_000; // as in Python. A far longer message would close the kernel's connection.

type Send = (text: string) => Promise<Reply>;

/**
 * What is being typed or chosen. Once it is sent, what Python has `kept` is shown again.
 * Only its button, or Enter, calls `onSubmit`.
 */
export function useDraft(kept: string, id: string, onKeep: Send, onSubmit = onKeep) {
  const explain = useContext(Explain);
  const [draft, set] = useState<string | null>(null);
  const work = useContext(WorkId);
  const key = `${work} ${id}`;
  const hold = (text: string) => {
    if (!leaving.has(work)) holdText(key, text);
  };
  const keep = async (text: string, onSend = onKeep) => {
    if (text.length > LONGEST) {
      explain(`That is too long. The limit is ${LONGEST.toLocaleString("en-US")} characters.`);
      return false;
    }
    hold(text);
    const { error } = await onSend(text);
    if (unsentText(key) === text) hold("");
    return !error;
  };
  const send = async (text: string, onSend = onKeep) => {
    if (await keep(text, onSend)) set((now) => (now === text ? null : now));
  };
  const submit = (text: string) => send(text, onSubmit);
  useEffect(() => {
    const text = unsentText(key);
    if (text === kept || text.trim() === kept) return hold("");
    if (!text) return;
    set(text);
    queueMicrotask(() => send(text)); // sending redraws, which would run this effect again
  }, []);
  return { text: draft ?? kept, isOpen: draft !== null, set, hold, keep, send, submit };
}

interface TextProps {
  label: string;
  draft: Draft;
  button?: string;
  rows?: number;
  /** Sentences, and not a matrix. */
  isProse?: boolean;
  longest?: number;
  children?: ComponentChildren;
}

/** Its text is kept at each pause, and on leaving it, so that nothing typed is lost. */
export function TextBox({ label, draft, button, rows = 1, isProse, longest, children }: TextProps) {
  const unsent = useRef(false);
  const pause = usePause();
  const send = (typed: string, how: (text: string) => void = draft.submit) => {
    unsent.current = false;
    pause.cancel();
    how(typed);
  };
  const typedIn = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  const box = {
    "aria-label": label,
    placeholder: rows > 1 && !isProse ? `${label}, with a row on each line` : label,
    value: draft.text,
    maxLength: longest,
    autocomplete: "off",
    spellcheck: Boolean(isProse),
    onInput(event: Event) {
      const typed = typedIn(event);
      unsent.current = true;
      draft.set(typed);
      draft.hold(typed);
      pause.schedule(() => typed.trim() && draft.keep(typed));
    },
    onBlur(event: Event) {
      const typed = typedIn(event);
      afterAnyPress(() => unsent.current && send(typed, draft.send));
    },
    onKeyDown(event: KeyboardEvent) {
      const isNewLine = isProse || (rows > 1 && !event.shiftKey);
      if (event.key === "Enter" && !event.isComposing && !isNewLine) send(typedIn(event));
    },
  };
  return (
    <div class="mj-work-row">
      {rows > 1 ? (
        <textarea class={isProse ? "mj-prose" : ""} rows={rows} {...box} />
      ) : (
        <input {...box} />
      )}
      {button && (
        <Button class="mj-start" onPress={() => send(draft.text)}>
          {button}
        </Button>
      )}
      {children}
    </div>
  );
}

/** A mark that came in the middle of a press could move the button from under the pointer. */
function afterAnyPress(task: () => void): void {
  if (!document.body.matches(":active")) task();
  else addEventListener("mouseup", task, { capture: true, once: true });
}

interface ChoicesProps {
  label: string;
  choices: string[];
  chosen: string;
  onChoose: (choice: string) => void;
}

export function Choices({ label, choices, chosen, onChoose }: ChoicesProps) {
  return (
    <fieldset class="mj-work-row" aria-label={label}>
      {choices.map((choice) => (
        <Button
          key={choice}
          pressed={choice.toLowerCase() === chosen.toLowerCase()}
          onPress={() => onChoose(choice)}
        >
          {choice}
        </Button>
      ))}
    </fieldset>
  );
}
