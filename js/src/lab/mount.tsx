import { render } from "preact";
import { keepPlainKeys } from "../controls/keys";
import { reveal } from "../game/mount";
import { Requests } from "../host/requests";
import type { LabActions, LabSource } from "../protocol";
import { Lab } from "./Lab";
import { LabPart } from "./LabPart";

/** Draws a dice lab in `element`. Returns a function that removes it, and all its listeners. */
export function mountLab(element: HTMLElement, source: LabSource): () => void {
  const draw = () => {
    requests.silent &&= !source.reportsDelays;
    const frame = source.frame();
    render(
      "parts" in frame ? (
        <LabPart frame={frame} requests={requests} />
      ) : (
        <Lab frame={frame} results={source.results()} requests={requests} />
      ),
      element,
    );
  };
  const requests = new Requests<LabActions>((message, files) => source.send(message, files), draw);
  const stopListening = source.listen(draw, requests.hear);
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  draw();
  requestAnimationFrame(() => reveal(element));
  return () => {
    releaseKeys();
    requests.close();
    stopListening();
    render(null, element);
  };
}
