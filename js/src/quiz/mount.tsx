import { render } from "preact";
import { mountView } from "../host/mount";
import type { Requests } from "../host/requests";
import type { FrameSource, QuizActions, QuizFrame } from "../protocol";
import { Quiz } from "./Quiz";

/** Draws a card in `element`. Returns a function that removes it, and all its listeners. */
export function mountQuiz(element: HTMLElement, source: FrameSource<QuizFrame>): () => void {
  let waiting = 0;
  const draw = (requests: Requests<QuizActions>) => {
    cancelAnimationFrame(waiting);
    // Words that came in the middle of a press could move the button from under the pointer.
    if (element.hasChildNodes() && document.body.matches(":active"))
      waiting = requestAnimationFrame(() => draw(requests));
    else render(<Quiz frame={source.frame()} requests={requests} />, element);
  };
  const remove = mountView(element, source, draw, { forgetsTrouble: true });
  return () => {
    cancelAnimationFrame(waiting);
    remove();
  };
}
