import type { Render } from "@anywidget/types";
import type { ClassFrame } from "../protocol";
import { mountClass } from "./mount";

const render: Render<{ _frame: ClassFrame }> = ({ model, el }) =>
  mountClass(el, {
    frame: () => model.get("_frame"),
    send: (message, files) => model.send(message, undefined, files),
    listen(changed, replied) {
      model.on("change:_frame", changed);
      model.on("msg:custom", replied);
      return () => {
        model.off("change:_frame", changed);
        model.off("msg:custom", replied);
      };
    },
  });

export default { render };
