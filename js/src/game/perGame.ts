import { useState } from "preact/hooks";
import type { Viewer } from "./viewer";

/** State that goes back to `initial` when another game is on show, or it is `about` something else. */
export function usePerGame<Value>(
  viewer: Viewer,
  initial: Value,
  ...about: unknown[]
): [Value, (value: Value) => void] {
  const key = JSON.stringify([viewer.frame.game, about]);
  const [kept, keep] = useState({ key, value: initial });
  return [kept.key === key ? kept.value : initial, (value) => keep({ key, value })];
}
