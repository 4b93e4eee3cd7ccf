import type { Render } from "@anywidget/types";
import type { ShownResult } from "../protocol";
import { mountResult } from "./mount";

const render: Render<{ _result: ShownResult }> = ({ model, el }) =>
  mountResult(el, {
    result: model.get("_result"),
    send: (message) => model.send(message),
    listen(replied) {
      model.on("msg:custom", replied);
      return () => model.off("msg:custom", replied);
    },
  });

export default { render };
