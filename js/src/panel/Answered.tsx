import type { ComponentChildren } from "preact";

interface Props {
  busy: boolean;
  /** What is shown is about another position, or another question. */
  stale: boolean;
  children: ComponentChildren;
}

export function Answered({ busy, stale, children }: Props) {
  return (
    <div class="mj-answered" aria-busy={busy} data-stale={stale}>
      {busy && <p class="mj-busy">Working it out…</p>}
      {children}
    </div>
  );
}
