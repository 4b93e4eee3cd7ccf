import type { LabSource, Settings, Source } from "../protocol";
import type { Python } from "./python";

export function gameSource(python: Python): Source {
  // The tab's history keeps them through a reload. Young mode is also kept with the game.
  const usual: Settings = { speed: "normal", win_bar: false, young: python.young };
  const settings: Settings = { ...usual, ...history.state };
  let redraw = () => {};
  return {
    live: true,
    reportsDelays: true,
    address: location.origin + location.pathname,
    board: () => python.game.board,
    frame: () => python.game.frame,
    backup: () => python.game.backup,
    get: (name) => settings[name],
    set(name, value) {
      settings[name] = value;
      history.replaceState(settings, "");
      if (name === "young") python.order({ young: settings.young });
      redraw();
    },
    send: (message) => python.order({ message, files: [] }),
    listen(changed, replied) {
      redraw = changed;
      return python.listen(changed, replied);
    },
  };
}

export function labSource(python: Python): LabSource {
  return {
    reportsDelays: true,
    frame: () => python.lab.frame,
    results: () => python.lab.results,
    send: (message, files) => python.order({ message, files }),
    listen: python.listen,
  };
}
