import { useRef } from "preact/hooks";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import type { Answers } from "../protocol";

export type NextRoll = Answers["faces"];

/** What a young player's roll could bring. It stays up while they count, until money moves. */
export function useNextRoll(viewer: Viewer): NextRoll | null {
  const { young, watching, frame, animator } = viewer;
  const { answer, fresh } = useAnswer(viewer, "faces", young && !watching ? null : NOT_NOW);
  const kept = useRef<{ roll: NextRoll; depth: number } | null>(null);
  if (fresh) kept.current = answer?.kinds.length ? { roll: answer, depth: frame.depth } : null;
  else if (watching) {
    const { since, keyframe, task } = animator.showing ?? {};
    const paying = keyframe?.kind === "pay" || (task && "amount" in task);
    if (since !== kept.current?.depth || paying) kept.current = null;
  }
  if (!young || !kept.current) return null;
  // The numbers on the board count from where the pawn stood.
  return fresh ? kept.current.roll : { ...kept.current.roll, squares: [] };
}
