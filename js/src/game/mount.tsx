import { render } from "preact";
import { Explain } from "../controls/Button";
import { keepPlainKeys } from "../controls/keys";
import type { Source } from "../protocol";
import { framed } from "./arrangement";
import { GameScreen } from "./GameScreen";
import { Viewer } from "./viewer";

const BESIDE = 80;

const room = () => (framed() ? Math.min(innerHeight, screen.availHeight) : innerHeight);

/** Draws a game in `element`. Returns a function that removes it, and all its listeners. */
export function mount(element: HTMLElement, source: Source): () => void {
  const explain = (reason: string) => viewer.explain(reason);
  const draw = () =>
    render(
      <Explain.Provider value={explain}>
        <GameScreen viewer={viewer} />
      </Explain.Provider>,
      element,
    );
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  const viewer = new Viewer(source, draw, () => stillness.matches);
  const releaseKeys = keepPlainKeys(element);
  element.classList.add("mj-host");
  if (framed()) element.style.setProperty("--screen", `${screen.availHeight}px`);
  draw();
  let arrived = false;
  // The host's board must not scroll the way to join, which is above it, out of sight.
  const isHosts = viewer.frame.hosted && !viewer.frame.shared;
  const resized = new ResizeObserver(() => {
    const height = element.offsetHeight;
    // The table picks its layout once it has a size, so its true height is known a frame later.
    if (height && !arrived) requestAnimationFrame(() => isHosts || reveal(element));
    // A click can make the table taller, as Young player and New game do.
    else if (element.matches(":hover, :focus-within") && height < room()) reveal(element);
    arrived ||= height > 0;
  });
  resized.observe(element);
  return () => {
    resized.disconnect();
    releaseKeys();
    viewer.close();
    render(null, element);
  };
}

/** Someone has just run the cell or clicked: show all of the table, or as much as fits from its top. */
export function reveal(element: HTMLElement): void {
  if (document.activeElement?.hasAttribute("data-read-first")) return; // as a lesson's step is
  const { top } = element.getBoundingClientRect();
  const { isActive, hasBeenActive } = navigator.userActivation ?? {};
  // A key press counts for only a few seconds, and Python's first cell can take longer.
  const asked = isActive || (hasBeenActive && focusIsBeside(element));
  if (asked && top > 0 && top < room()) element.scrollIntoView({ block: "nearest" });
}

/** Running a cell leaves the focus in that cell or the next. */
function focusIsBeside(element: HTMLElement): boolean {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return false;
  const [a, b] = [element.getBoundingClientRect(), focused.getBoundingClientRect()];
  return b.top < a.bottom + BESIDE && b.bottom > a.top - BESIDE;
}
