import { render } from "preact";
import { keepPlainKeys } from "../controls/keys";
import type { FrameSource } from "../protocol";
import { Requests } from "./requests";

/**
 * Calls `draw` at once, and again after each request, reply and change to the frame.
 * If it `forgetsTrouble`, a change also takes away any complaint, which was about the old frame.
 * Returns a function that removes what was drawn in `element`, and all its listeners.
 */
export function mountView<Actions>(
  element: HTMLElement,
  source: FrameSource<unknown>,
  draw: (requests: Requests<Actions>) => void,
  { forgetsTrouble = false } = {},
): () => void {
  const redraw = () => {
    requests.silent &&= !source.reportsDelays;
    draw(requests);
  };
  const requests = new Requests<Actions>(source.send, redraw);
  const changed = forgetsTrouble ? () => requests.explain(null) : redraw;
  const stopListening = source.listen(changed, requests.hear);
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  redraw();
  return () => {
    releaseKeys();
    requests.close();
    stopListening();
    render(null, element);
  };
}
