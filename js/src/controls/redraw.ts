import { useState } from "preact/hooks";

/** Gives a function that draws the component again, for state that is kept outside it. */
export function useRedraw(): () => void {
  const [, set] = useState({});
  return () => set({});
}
