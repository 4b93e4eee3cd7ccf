const SUPPRESS = "data-lm-suppress-shortcuts";

/**
 * With the widget focused, Jupyter would take `d d` to delete the cell. Its switch for that stops
 * every shortcut, and only counts on the focused element itself. So it is set afresh for each key,
 * letting Shift+Enter and Ctrl+S through.
 */
export function keepPlainKeys(element: HTMLElement): () => void {
  const decide = (event: KeyboardEvent) => {
    if (!(event.target instanceof Element && element.contains(event.target))) return;
    const runs = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey);
    const saves = event.key?.toLowerCase() === "s" && (event.ctrlKey || event.metaKey);
    event.target.toggleAttribute(SUPPRESS, !runs && !saves);
  };
  window.addEventListener("keydown", decide, true);
  return () => window.removeEventListener("keydown", decide, true);
}
