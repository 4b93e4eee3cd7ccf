import { render } from "preact";
import { keepPlainKeys } from "../controls/keys";
import { Requests } from "../host/requests";
import type { QuizActions, QuizFrame, Reply } from "../protocol";
import { Quiz } from "./Quiz";

export interface QuizSource {
  frame(): QuizFrame;
  send(message: object): void;
  /** The host says when Python is slow, so the card need not. */
  reportsDelays?: boolean;
  /** Gives the function that stops listening. */
  listen(changed: () => void, replied: (reply: Reply) => void): () => void;
}

export function mountQuiz(element: HTMLElement, source: QuizSource): () => void {
  let waiting = 0;
  const draw = () => {
    cancelAnimationFrame(waiting);
    requests.silent &&= !source.reportsDelays;
    // Words that came in the middle of a press could move the button from under the pointer.
    if (element.hasChildNodes() && document.body.matches(":active"))
      waiting = requestAnimationFrame(draw);
    else render(<Quiz frame={source.frame()} requests={requests} />, element);
  };
  const requests = new Requests<QuizActions>((message) => source.send(message), draw);
  const changed = () => requests.explain(null); // a complaint was about the card as it was
  const stopListening = source.listen(changed, requests.hear);
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  draw();
  return () => {
    releaseKeys();
    cancelAnimationFrame(waiting);
    requests.close();
    stopListening();
    render(null, element);
  };
}
