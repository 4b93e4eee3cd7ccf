import { useEffect, useState } from "preact/hooks";
import type { Desks } from "../protocol";
import type { Viewer } from "../viewer";

/**
 * Python's answer to a desk, asked again whenever the form or the game changes. The last answer
 * stays up meanwhile so that nothing flickers, but only a `fresh` one may be acted on.
 */
export function useAnswer<Name extends keyof Desks>(
  viewer: Viewer,
  desk: Name,
  form: Desks[Name]["form"],
) {
  const [heard, setHeard] = useState<{ to: string; answer: Desks[Name]["answer"] }>();
  const question = JSON.stringify([viewer.frame.revision, form]);
  useEffect(
    () =>
      viewer.link.ask(desk, JSON.parse(question)[1], ({ answer, error }) => {
        if (error) viewer.explain(error);
        else setHeard({ to: question, answer: answer as Desks[Name]["answer"] });
      }),
    [viewer, desk, question],
  );
  return { answer: heard?.answer, fresh: heard?.to === question };
}
