import { useEffect, useState } from "preact/hooks";
import type { Topics } from "./protocol";
import type { Viewer } from "./viewer";

/**
 * Python's answer, asked again whenever the form or the game changes. The last answer stays up
 * meanwhile so that nothing flickers, but only a `fresh` one may be acted on. With no form,
 * nothing is asked.
 */
export function useAnswer<Name extends keyof Topics>(
  viewer: Viewer,
  topic: Name,
  form: Topics[Name]["form"] | null,
) {
  type Answer = Topics[Name]["answer"];
  const [heard, setHeard] = useState<{ to: string; answer: Answer; more: boolean }>();
  const question = JSON.stringify([viewer.frame.revision, form]);
  useEffect(() => {
    const [, asked] = JSON.parse(question);
    if (asked === null) return;
    return viewer.link.ask(topic, asked, (answer, more) =>
      setHeard({ to: question, answer: answer as Answer, more }),
    );
  }, [viewer, topic, question]);
  const fresh = heard?.to === question;
  return { answer: heard?.answer, fresh, busy: form !== null && (!fresh || heard.more) };
}
