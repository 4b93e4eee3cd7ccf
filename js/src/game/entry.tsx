import type { AnyModel, Render } from "@anywidget/types";
import { listenTo } from "../host/widget";
import type { Backup, Board, Frame, Settings, Source } from "../protocol";
import { mount } from "./mount";

interface Traits extends Settings {
  _board: Board;
  _frame: Frame;
  _backup: Backup;
}

const WATCHED = ["_frame", "speed", "win_bar", "young"];

function sourceOf(model: AnyModel<Traits>): Source {
  return {
    live: true,
    board: () => model.get("_board"),
    frame: () => model.get("_frame"),
    backup: () => model.get("_backup"),
    get: (name) => model.get(name),
    set(name, value) {
      model.set<keyof Settings>(name, value);
      model.save_changes();
    },
    send: (message) => model.send(message),
    // marimo announces each trait as it sets it, so a frame can come before its board or backup.
    listen: (changed, replied) => listenTo(model, WATCHED, () => queueMicrotask(changed), replied),
  };
}

const render: Render<Traits> = ({ model, el }) => mount(el, sourceOf(model));

export default { render };
