import { render } from "preact";
import { mountView } from "../../host/mount";
import type { FrameSource, HostActions, HostFrame } from "../../protocol";
import { Activity } from "./Activity";
import { Door, Lost } from "./Door";

interface HostSource extends FrameSource<HostFrame> {
  /** Python has gone, so the frame may no longer be true. */
  lost?(): boolean;
  /** To this same screen, in a tab of its own. */
  teacherLink?(): string | undefined;
}

/**
 * Draws the teacher's screen in `element`. Returns a function that removes it, and its listeners.
 * The two parts have their own requests, so that a complaint is shown beside what was pressed.
 */
export function mountHost(element: HTMLElement, source: HostSource): () => void {
  const [above, below] = [document.createElement("div"), document.createElement("div")];
  element.classList.add("mj-host", "mj-hosting");
  element.append(above, below);
  const removals = [
    mountView<HostActions>(above, source, (requests) => {
      const props = { frame: source.frame(), requests, teacherLink: source.teacherLink?.() };
      render(source.lost?.() ? <Lost /> : <Door {...props} />, above);
    }),
    mountView(below, source, (requests) => {
      const { activity } = source.frame();
      below.inert = source.lost?.() ?? false;
      render(activity && <Activity {...{ activity, requests }} />, below);
    }),
  ];
  return () => {
    for (const remove of removals) remove();
    element.replaceChildren();
  };
}
