import { type ComponentChildren, h } from "preact";
import type { NotePiece } from "../protocol";

const TAGS = new Set(["p", "em", "strong", "code", "ul", "ol", "li", "br"]);

const build = (piece: NotePiece): ComponentChildren =>
  typeof piece === "string"
    ? piece
    : h(TAGS.has(piece[0]) ? piece[0] : "span", null, ...piece[1].map(build));

/** Built element by element, so that nothing in a note is ever read as HTML. */
export function Note({ pieces }: { pieces?: NotePiece[] }) {
  return pieces?.length ? h("div", { class: "mj-written" }, ...pieces.map(build)) : null;
}

/** On a narrow screen the list is far below the board, so the current note stays in sight. */
export function Caption({ pieces, mark }: { pieces: NotePiece[]; mark: string }) {
  if (!pieces.length && !mark) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="mj-caption" aria-label="Note on this move" tabIndex={0}>
      {mark && <b class="mj-badge">{mark}</b>}
      <Note pieces={pieces} />
    </section>
  );
}
