import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Draft } from "./drafts";

/** Words that were typed, and that Python has not taken. */
export function Unsent({ viewer, draft }: { viewer: Viewer; draft: Draft }) {
  const { connection, drafts, frame } = viewer;
  const text = Object.values(draft.words).filter(Boolean).join("\n\n");
  const putHere = () => {
    drafts.discard(draft);
    drafts.open(frame.node).send({ note: `${frame.annotation.note}\n\n${text}`.trim() });
  };
  if (!text) return null;
  return (
    <div class="mj-banner mj-unsent" role="status">
      <span>
        {connection.silent
          ? "Not saved yet. This page will add it when the game is back:"
          : "This was not saved, and its move is not on this board:"}
      </span>
      <q>{text}</q>
      {!connection.silent && !frame.simulated && (
        <>
          <Button onPress={putHere}>Put it on this move</Button>
          <Button onPress={() => drafts.discard(draft)}>Throw it away</Button>
        </>
      )}
    </div>
  );
}
