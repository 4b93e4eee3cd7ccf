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
  // A click can make the table taller, as Young player and New game do.
  const resized = new ResizeObserver(
    () => element.matches(":hover, :focus-within") && reveal(element),
  );
  resized.observe(element);
  return () => {
    resized.disconnect();
    releaseKeys();
    viewer.close();
    render(null, element);
  };
}

/** Someone has just run the cell or clicked, and the board hangs off the screen: show all of it. */
export function reveal(element: HTMLElement): void {
  const { top, height } = element.getBoundingClientRect();
  const justAsked = navigator.userActivation?.isActive;
  if (justAsked && top > 0 && top < innerHeight && height < innerHeight) {
    element.scrollIntoView({ block: "nearest" });
  }
}
