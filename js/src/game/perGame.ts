import { useState } from "preact/hooks";
import type { Viewer } from "./viewer";

/** State that goes back to `initial` when another game is on show. */
export function usePerGame<Value>(viewer: Viewer, initial: Value): [Value, (value: Value) => void] {
  const { game } = viewer.frame;
  const [kept, keep] = useState({ game, value: initial });
  return [kept.game === game ? kept.value : initial, (value) => keep({ game, value })];
}
