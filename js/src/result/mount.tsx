import { render } from "preact";
import { keepPlainKeys } from "../controls/keys";
import type { FrameSource, Reply, ShownResult } from "../protocol";
import type { Ask } from "./ask";
import { Result } from "./Result";

/** Draws a result in `element`. Returns a function that removes it, and all its listeners. */
export function mountResult(element: HTMLElement, source: FrameSource<ShownResult>): () => void {
  // Replies go to every view, and only the latest question is worth an answer.
  let waiting: { id: string; replied: (reply: Reply) => void } | null = null;
  const ask: Ask = (value, replied) => {
    waiting = { id: Math.random().toString(36), replied };
    source.send({ id: waiting.id, value }, []);
  };
  const stopListening = source.listen(
    () => {}, // a result never changes
    (reply) => reply.id === waiting?.id && waiting.replied(reply),
  );
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  render(<Result result={source.frame()} ask={ask} />, element);
  return () => {
    releaseKeys();
    stopListening();
    render(null, element);
  };
}
