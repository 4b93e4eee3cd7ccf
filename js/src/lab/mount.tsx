import { render } from "preact";
import { reveal } from "../game/mount";
import { mountView } from "../host/mount";
import type { LabActions, LabSource } from "../protocol";
import { Lab } from "./Lab";
import { LabPart } from "./LabPart";

/** Draws a dice lab in `element`. Returns a function that removes it, and all its listeners. */
export function mountLab(element: HTMLElement, source: LabSource): () => void {
  const remove = mountView<LabActions>(element, source, (requests) => {
    const frame = source.frame();
    if ("parts" in frame) render(<LabPart frame={frame} requests={requests} />, element);
    else render(<Lab frame={frame} results={source.results()} requests={requests} />, element);
  });
  requestAnimationFrame(() => reveal(element));
  return remove;
}
