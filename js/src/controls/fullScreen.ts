import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Whatever fills the screen, if that is the element or has it inside. */
export function useFullScreen(element: RefObject<HTMLElement | null>): Element | null {
  const [full, setFull] = useState<Element | null>(null);
  useEffect(() => {
    const notice = () => setFull(element.current?.closest(":fullscreen") ?? null);
    notice();
    document.addEventListener("fullscreenchange", notice);
    return () => document.removeEventListener("fullscreenchange", notice);
  }, [element]);
  return full;
}
