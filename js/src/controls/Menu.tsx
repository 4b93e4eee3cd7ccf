import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  label: string;
  /** What its button shows, if not the label. */
  face?: string;
  items: [label: string, act: () => void][];
  children?: ComponentChildren;
}

/** Unlike a select, it does nothing until an item is pressed. */
export function Menu({ label, face = label, items, children }: Props) {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  const summary = () => menu.current?.querySelector("summary");
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Escape" && menu.current?.open) {
      event.stopPropagation(); // or the form around it would close too
      close();
      summary()?.focus();
    }
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !menu.current) return;
    event.preventDefault();
    menu.current.open = true;
    const stops = [...menu.current.querySelectorAll<HTMLElement>("summary, button")];
    stops.at((stops.indexOf(event.target as HTMLElement) + by) % stops.length)?.focus();
  };
  useEffect(() => {
    const press = (event: Event) => event.composedPath().includes(menu.current as Node) || close();
    document.addEventListener("pointerdown", press, true);
    return () => document.removeEventListener("pointerdown", press, true);
  });
  return (
    <details
      class="mj-menu"
      ref={menu}
      onKeyDown={onKey}
      onFocusOut={(event) => {
        const to = event.relatedTarget as Node | null;
        // As an item is pressed, Safari gives the focus to whatever is around the menu.
        if (to && !to.contains(menu.current) && !menu.current?.contains(to)) close();
      }}
    >
      <summary class="mj-button" title={label}>
        {face}
      </summary>
      <div>
        {items.map(([name, act], place) => (
          <Button
            key={place}
            onPress={() => {
              close();
              summary()?.focus();
              act();
            }}
          >
            {name}
          </Button>
        ))}
      </div>
      {children}
    </details>
  );
}
