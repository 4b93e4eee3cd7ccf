import { type ComponentChildren, h } from "preact";
import type { ProsePiece } from "../protocol";

/** Python has checked every tag and attribute, in view/lesson/elements.py. */
function build(piece: ProsePiece): ComponentChildren {
  if (typeof piece === "string") return piece;
  const [tag, attributes, inside] = piece;
  // As properties, a width of "50%" or an empty `open` would be lost.
  const ref = (element: Element | null) => {
    for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, value);
  };
  return h(tag, { ref } as object, ...inside.map(build));
}

export function Prose({ pieces }: { pieces: ProsePiece[] }) {
  return <div class="mj mj-prose">{pieces.map(build)}</div>;
}
