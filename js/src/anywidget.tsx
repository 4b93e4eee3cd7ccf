import type { AnyModel, Render } from "@anywidget/types";
import { mount } from "./mount";
import type { Board, Frame, Source, Speed } from "./protocol";

interface Traits {
  _board: Board;
  _frame: Frame;
  speed: Speed;
}

const CHANGES = ["change:_frame", "change:speed"];

function sourceOf(model: AnyModel<Traits>): Source {
  return {
    board: () => model.get("_board"),
    frame: () => model.get("_frame"),
    speed: () => model.get("speed"),
    setSpeed(speed) {
      model.set("speed", speed);
      model.save_changes();
    },
    send: (message) => model.send(message),
    listen(changed, replied) {
      for (const event of CHANGES) model.on(event, changed);
      model.on("msg:custom", replied);
      return () => {
        for (const event of CHANGES) model.off(event, changed);
        model.off("msg:custom", replied);
      };
    },
  };
}

const render: Render<Traits> = ({ model, el }) => mount(el, sourceOf(model));

export default { render };
