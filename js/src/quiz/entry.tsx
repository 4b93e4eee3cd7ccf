import type { Render } from "@anywidget/types";
import { render as draw } from "preact";
import { keepPlainKeys } from "../controls/keys";
import { Requests } from "../host/requests";
import type { QuizActions, QuizFrame } from "../protocol";
import { Quiz } from "./Quiz";

const render: Render<{ _frame: QuizFrame }> = ({ model, el }) => {
  let waiting = 0;
  const redraw = () => {
    cancelAnimationFrame(waiting);
    // Words that came in the middle of a press could move the button from under the pointer.
    if (el.hasChildNodes() && document.body.matches(":active"))
      waiting = requestAnimationFrame(redraw);
    else draw(<Quiz frame={model.get("_frame")} requests={requests} />, el);
  };
  const requests = new Requests<QuizActions>((message) => model.send(message), redraw);
  const changed = () => requests.explain(null); // a complaint was about the card as it was
  model.on("change:_frame", changed);
  model.on("msg:custom", requests.hear);
  const releaseKeys = keepPlainKeys(el);
  el.classList.add("mj-host");
  redraw();
  return () => {
    releaseKeys();
    cancelAnimationFrame(waiting);
    requests.close();
    model.off("change:_frame", changed);
    model.off("msg:custom", requests.hear);
    draw(null, el);
  };
};

export default { render };
