import { type ComponentChild, render } from "preact";
import { Python } from "./python";

/** What follows the page's address. */
export const link = `${location.search.slice(1)}&${location.hash.slice(1)}`;

/** Starts Python, and draws the page again whenever there is news of it. */
export function startPage(page: (python: Python) => ComponentChild): Python {
  const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");
  const element = document.getElementById("page") as HTMLElement;
  const draw = () => render(page(python), element);
  const python = new Python({ ...manifest, root: new URL(".", location.href).href }, draw);
  element.replaceChildren();
  draw();
  // A browser does not load a page again for a link that differs only after the #.
  addEventListener("hashchange", () => location.reload());
  // A page that Back wakes up would store its old work over whatever was done meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return python;
}
