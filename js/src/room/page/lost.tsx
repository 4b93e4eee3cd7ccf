import { render } from "preact";

export const IN_DOUBT = "The connection broke, so your last press may not have counted.";

const note = document.body.appendChild(document.createElement("div"));

/** The page stays on show, and takes no press that would go nowhere. */
export function showLost(page: HTMLElement, isLost: boolean): void {
  page.inert = isLost;
  render(
    <div class="mj mj-room-lost" role="alert">
      {isLost && <p>The connection is lost. This page carries on by itself when it is back.</p>}
    </div>,
    note,
  );
}
