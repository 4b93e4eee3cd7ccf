import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export const PAUSED = "Your teacher has paused the class.";

/** It takes the focus, which sends whatever was being typed, and gives it back afterwards. */
export function Paused({ step }: { step: RefObject<HTMLElement | null> }) {
  const root = useRef<HTMLParagraphElement>(null);
  const [before] = useState(document.activeElement as HTMLElement);
  useLayoutEffect(() => {
    if (document.fullscreenElement) document.exitFullscreen(); // or a board would hide this
    root.current?.focus({ preventScroll: true });
    // The step takes no focus until the rest of this drawing is done.
    return () =>
      queueMicrotask(() => {
        const isThere = before !== document.body && before.isConnected;
        (isThere ? before : step.current)?.focus({ preventScroll: true });
      });
  }, []);
  return (
    <p class="mj-lesson-paused" ref={root} tabIndex={-1} data-read-first>
      {PAUSED}
    </p>
  );
}
