import { useLayoutEffect, useState } from "preact/hooks";
import type { Viewer } from "./viewer";

/** State that goes back to `initial` when another game is on show, or it is `about` something else. */
export function usePerGame<Value>(
  viewer: Viewer,
  initial: Value,
  ...about: unknown[]
): [Value, (value: Value) => void] {
  const [{ game }, subject] = [viewer.frame, JSON.stringify(about)];
  const [kept, keep] = useState({ game, subject, value: initial });
  const set = (value: Value) => keep({ game, subject, value });
  // A subject can come round again, as when houses are built and then sold.
  useLayoutEffect(() => {
    if (kept.subject !== subject) set(initial);
  }, [subject]);
  return [kept.game === game && kept.subject === subject ? kept.value : initial, set];
}
