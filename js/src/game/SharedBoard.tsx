import { useLayoutEffect, useRef } from "preact/hooks";
import { gameSource } from "../host/sources";
import type { View } from "../host/views";
import type { GameUpdate, Source } from "../protocol";
import { holdText, unsentText } from "../saving/unsent";
import { mount } from "./mount";

const KEY = "board settings";

/** One device's board at a shared game. It is drawn once Python has sent it. */
export function SharedBoard({ view }: { view: View<GameUpdate> }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let remove: (() => void) | undefined;
    const draw = () => {
      if (view.state.frame) remove ??= mount(root.current as HTMLElement, sourceOf(view));
    };
    const stopListening = view.listen(draw, () => {});
    draw();
    return () => {
      stopListening();
      remove?.();
    };
  }, [view]);
  return <main ref={root} />;
}

/** The tab keeps what is chosen on it. Until Young player is, that follows the host's board. */
function sourceOf(view: View<GameUpdate>): Source {
  const chosen = JSON.parse(unsentText(KEY) || "{}");
  const source = gameSource(view, chosen, (settings, name) => {
    chosen[name] = settings[name];
    holdText(KEY, JSON.stringify(chosen));
  });
  const young = () => chosen.young ?? view.state.frame.shared?.young;
  return { ...source, get: (name) => (name === "young" ? young() : source.get(name)) };
}
