import { useEffect, useRef } from "preact/hooks";
import type { Answers, Forms, Topic } from "../protocol";
import { usePerGame } from "./perGame";
import type { Viewer } from "./viewer";

/** In place of a form: nothing is asked. */
export const NOT_NOW = false;

/**
 * Python's answer, asked again whenever the form or the game changes. The last answer stays up
 * meanwhile, unless it was about another game, but only a `fresh` one may be acted on.
 */
export function useAnswer<Name extends Topic>(
  viewer: Viewer,
  topic: Name,
  form: Forms[Name] | typeof NOT_NOW,
) {
  type Answer = Answers[Name];
  const [heard, setHeard] = usePerGame<{ to: string; answer: Answer; more: boolean } | null>(
    viewer,
    null,
  );
  const question = JSON.stringify([viewer.frame.revision, form, viewer.timeIsUp]);
  useEffect(() => {
    const [, asked] = JSON.parse(question);
    if (asked === NOT_NOW) return;
    return viewer.connection.ask(topic, asked, (answer, more) =>
      setHeard({ to: question, answer, more }),
    );
  }, [viewer, topic, question]);
  const fresh = heard?.to === question;
  const pressed = useRef<{ on: string; act: (answer: Answer) => void } | null>(null);
  useEffect(() => {
    if (!fresh || !pressed.current) return;
    const { on, act } = pressed.current;
    pressed.current = null;
    if (on === JSON.stringify(form)) act(heard.answer);
  });
  return {
    answer: heard?.answer,
    fresh,
    busy: form !== NOT_NOW && (!fresh || heard.more),
    /** A press just after typing waits for the answer about what was typed. */
    whenFresh(act: (answer: Answer) => void) {
      if (fresh) return act(heard.answer);
      pressed.current = { on: JSON.stringify(form), act };
      viewer.connection.awaitAnswer();
    },
  };
}
