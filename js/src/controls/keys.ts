import { focusPressed } from "./focus";

const SUPPRESS = "data-lm-suppress-shortcuts";

/** Not the Enter that runs a cell, nor the one that confirms a word in an input method. */
export const isEnter = (event: KeyboardEvent) =>
  event.key === "Enter" && !isJupyters(event) && !event.isComposing;

function isJupyters({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const command = ctrlKey || metaKey;
  return key === "Enter" ? shiftKey || command : command && key?.toLowerCase() === "s";
}

/**
 * With the widget focused, Jupyter would take `d d` to delete the cell, and would cancel Enter in
 * a text field. Stopping the event keeps it from JupyterLab, but older versions listen first. Their
 * switch stops every shortcut, and only counts on the focused element itself. So it is set afresh
 * for each key, letting Shift+Enter and Ctrl+S through.
 */
export function keepPlainKeys(element: HTMLElement): () => void {
  const decide = (event: KeyboardEvent) => {
    if (!(event.target instanceof Element && element.contains(event.target))) return;
    event.target.toggleAttribute(SUPPRESS, !isJupyters(event));
  };
  const release = keepEnterInItsBox(element);
  const keep = (event: KeyboardEvent) => isJupyters(event) || event.stopPropagation();
  window.addEventListener("keydown", decide, true);
  element.addEventListener("keydown", keep);
  element.addEventListener("click", focusPressed, true);
  return () => {
    release();
    window.removeEventListener("keydown", decide, true);
    element.removeEventListener("keydown", keep);
    element.removeEventListener("click", focusPressed, true);
  };
}

/**
 * Enter in a box can take the box away, and the focus then moves to a button. The rest of that
 * press, and its repeats, would press the button.
 */
function keepEnterInItsBox(element: HTMLElement): () => void {
  let box: EventTarget | null = null;
  const begin = ({ target, repeat }: KeyboardEvent) => {
    if (!repeat) box = target instanceof HTMLInputElement ? target : null;
  };
  const stop = (event: KeyboardEvent) => {
    if (event.key === "Enter" && box && event.target !== box) event.preventDefault();
  };
  element.addEventListener("keydown", begin, true);
  element.addEventListener("keypress", stop, true);
  return () => {
    element.removeEventListener("keydown", begin, true);
    element.removeEventListener("keypress", stop, true);
  };
}
