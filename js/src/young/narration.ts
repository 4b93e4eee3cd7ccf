import { useLayoutEffect } from "preact/hooks";
import type { Viewer } from "../game/viewer";

/** Kind words after a setback. The sign picks them, so that they stay while it does. */
export function comfortOf({ board, scene, frame, watching }: Viewer): string {
  if (frame.result) return watching ? "" : "Well played, everyone!";
  return scene.mood === "sorry"
    ? (board.comforts[scene.sign.length % board.comforts.length] ?? "")
    : "";
}

export function useNarration({ voice, animator: { showing } }: Viewer, sign: string): void {
  useLayoutEffect(() => voice.say(sign), [voice, sign]);
  useLayoutEffect(() => {
    if (!showing) return;
    voice.chime(showing.keyframe.kind, showing.count);
    if (showing.count) voice.say(`${showing.count}`);
    if (showing.keyframe.kind === "pay") voice.say(showing.keyframe.sums[0]?.[1] ?? "");
  }, [voice, showing]);
}
