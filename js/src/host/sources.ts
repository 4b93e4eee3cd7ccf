import type { FrameSource, GameUpdate, LabSource, LabUpdate, Settings, Source } from "../protocol";
import type { View } from "./views";

/** `keep` hears of each change to the settings. */
export function gameSource(
  view: View<GameUpdate>,
  first: Partial<Settings>,
  keep?: (settings: Settings, changed: keyof Settings) => void,
): Source {
  const settings: Settings = { speed: "normal", win_bar: false, young: false, ...first };
  let redraw = () => {};
  return {
    live: true,
    reportsDelays: true,
    board: () => view.state.board,
    frame: () => view.state.frame,
    backup: () => view.state.backup,
    get: (name) => settings[name],
    set(name, value) {
      settings[name] = value;
      keep?.(settings, name);
      redraw();
    },
    send: view.send,
    listen(changed, replied) {
      redraw = changed;
      return view.listen(changed, replied);
    },
  };
}

export function frameSource<Shown>(view: View<{ frame: Shown }>): FrameSource<Shown> {
  const { state, send, listen } = view;
  return { reportsDelays: true, frame: () => state.frame, send, listen };
}

export function labSource(view: View<LabUpdate>): LabSource {
  return { ...frameSource(view), results: () => view.state.results ?? null };
}
