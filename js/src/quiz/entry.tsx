import type { Render } from "@anywidget/types";
import type { QuizFrame } from "../protocol";
import { mountQuiz } from "./mount";

const render: Render<{ _frame: QuizFrame }> = ({ model, el }) =>
  mountQuiz(el, {
    frame: () => model.get("_frame"),
    send: (message) => model.send(message),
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
