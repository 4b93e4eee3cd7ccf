import { render } from "preact";
import { keepPlainKeys } from "../controls/keys";
import { Requests } from "../host/requests";
import type { ClassActions, ClassFrame, LabSource } from "../protocol";
import { ClassView } from "./ClassView";

type ClassSource = Omit<LabSource, "frame" | "results"> & { frame(): ClassFrame };

/** Draws a class's work in `element`. Returns a function that removes it, and all its listeners. */
export function mountClass(element: HTMLElement, source: ClassSource): () => void {
  const draw = () => {
    requests.silent &&= !source.reportsDelays;
    render(<ClassView frame={source.frame()} requests={requests} />, element);
  };
  const requests = new Requests<ClassActions>(source.send, draw);
  const stopListening = source.listen(draw, requests.hear);
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  draw();
  return () => {
    releaseKeys();
    requests.close();
    stopListening();
    render(null, element);
  };
}
