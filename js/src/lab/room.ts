import type { RefObject } from "preact";
import { useFullScreen } from "../controls/fullScreen";
import { useWidth } from "../controls/width";

const NARROW = 700;

/** The view is laid out for about `wide` by `high`, and grows to fill a projector's screen. */
export function useRoom(root: RefObject<HTMLElement | null>, wide = NARROW, high = Infinity) {
  const width = useWidth(root, wide);
  const full = useFullScreen(root);
  const zoom = full ? Math.max(1, Math.min(width / wide, innerHeight / high)) : 1;
  return { width, narrow: width < NARROW, zoom };
}
