import { render } from "preact";
import { Explain } from "./Button";
import { keepPlainKeys } from "./keys";
import type { Source } from "./protocol";
import { Table } from "./Table";
import { Viewer } from "./viewer";

/** Draws a game in `element`. Returns a function that removes it, and all its listeners. */
export function mount(element: HTMLElement, source: Source): () => void {
  const explain = (reason: string) => viewer.explain(reason);
  const draw = () =>
    render(
      <Explain.Provider value={explain}>
        <Table viewer={viewer} />
      </Explain.Provider>,
      element,
    );
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const viewer = new Viewer(source, draw, () => stillness.matches);
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  draw();
  requestAnimationFrame(() => reveal(element));
  return () => {
    releaseKeys();
    viewer.close();
    render(null, element);
  };
}

/** Someone has just run the cell, and the board hangs off the screen: bring all of it into view. */
export function reveal(element: HTMLElement): void {
  const { top, height } = element.getBoundingClientRect();
  const justAsked = navigator.userActivation?.isActive;
  if (justAsked && top > 0 && top < innerHeight && height < innerHeight) {
    element.scrollIntoView({ block: "nearest" });
  }
}
