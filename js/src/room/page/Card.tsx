import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: ComponentChildren;
  isBusy?: boolean;
  children?: ComponentChildren;
}

export function Card({ title, isBusy, children }: Props) {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    const find = (what: string) => root.current?.querySelector<HTMLElement>(what);
    (find("input") ?? find("h1"))?.focus();
  }, []);
  return (
    <main class="mj mj-site-card mj-welcome" aria-busy={isBusy} ref={root}>
      <div class="mj-site-die" />
      <div>
        <h1 tabIndex={-1}>{title}</h1>
        {children}
      </div>
    </main>
  );
}
