import type { Render } from "@anywidget/types";
import { render as draw } from "preact";
import { keepPlainKeys } from "../controls/keys";
import type { Reply, ShownResult } from "../protocol";
import type { Ask } from "./ask";
import { Result } from "./Result";

const render: Render<{ _result: ShownResult }> = ({ model, el }) => {
  // Replies go to every view, and only the latest question is worth an answer.
  let waiting: { id: string; replied: (reply: Reply) => void } | null = null;
  const hear = (reply: Reply) => reply.id === waiting?.id && waiting.replied(reply);
  const ask: Ask = (value, replied) => {
    waiting = { id: Math.random().toString(36), replied };
    model.send({ id: waiting.id, value });
  };
  model.on("msg:custom", hear);
  const releaseKeys = keepPlainKeys(el);
  el.classList.add("mj-host");
  draw(<Result result={model.get("_result")} ask={ask} />, el);
  return () => {
    releaseKeys();
    model.off("msg:custom", hear);
    draw(null, el);
  };
};

export default { render };
