import { render } from "preact";
import { mountView } from "../host/mount";
import type { ClassFrame, FrameSource } from "../protocol";
import type { Actions } from "./act";
import { ClassView } from "./ClassView";

/** Draws a class's work in `element`. Returns a function that removes it, and all its listeners. */
export function mountClass(element: HTMLElement, source: FrameSource<ClassFrame>): () => void {
  return mountView<Actions>(element, source, (requests) =>
    render(<ClassView frame={source.frame()} requests={requests} />, element),
  );
}
