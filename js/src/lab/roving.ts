import { useState } from "preact/hooks";

/** Many items that are one stop for Tab. `steps` says how far each key moves among them. */
export function useRoving(count: number, steps: Record<string, number>) {
  const [chosen, setChosen] = useState(0);
  const current = Math.min(chosen, count - 1);
  return (place: number) => ({
    "data-place": place,
    tabindex: place === current ? 0 : -1,
    onFocus: () => setChosen(place),
    onKeyDown(event: KeyboardEvent) {
      const step = steps[event.key];
      if (!step) return;
      event.preventDefault();
      const items = (event.currentTarget as Element).parentElement;
      items?.querySelector<HTMLElement>(`[data-place="${place + step}"]`)?.focus();
    },
  });
}
