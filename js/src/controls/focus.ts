const NEXT = [
  ...[
    ".mj-form :checked",
    ".mj-baskets",
    ".mj-dialog button",
    ".mj-task :is(textarea, button)",
    ".mj-quiz input",
  ],
  ...[".mj-big", ".mj-glow:not([data-warned])", ".mj-stage button", ".mj-glow"],
];

/** When the focused control goes away, the focus moves to the next thing to do. */
export function keepFocus(root: HTMLElement): () => void {
  let focused: Element | null = null;
  /** There was nothing to do, so the focus waits on the root until there is. */
  let parked = false;
  const usable = (element: Element) => element.isConnected && !element.closest("[inert]");
  const enter = (event: FocusEvent) => {
    focused = event.target as Element;
    parked = false;
  };
  // A control that is being removed loses the focus too, but by the next microtask it has gone.
  const leave = ({ target }: FocusEvent) =>
    queueMicrotask(() => {
      if (focused === target && usable(target as Element)) focused = null;
    });
  const observer = new MutationObserver(() => {
    if (!focused || (usable(focused) && !parked)) return;
    const all = NEXT.flatMap((selector) => [...root.querySelectorAll<HTMLElement>(selector)]);
    const next = all.find(usable) ?? root;
    if (next === focused) return;
    focused = null;
    next.focus({ preventScroll: !next.closest(".mj-form") });
    parked = next === root;
  });
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ["inert"] });
  root.addEventListener("focusin", enter);
  root.addEventListener("focusout", leave);
  return () => observer.disconnect();
}

/**
 * Safari gives no focus to a button, tick box or slider that is clicked. The next key would go to
 * the notebook, and a text field that was left would not know it.
 */
export function focusPressed({ target, detail }: MouseEvent): void {
  if (!detail || !(target instanceof Element)) return; // with no detail, it came from a key
  const control = target.closest<HTMLElement>("button, input") ?? target.closest("label")?.control;
  control?.focus({ preventScroll: true });
}
