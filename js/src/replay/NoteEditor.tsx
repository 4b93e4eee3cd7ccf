import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Segments } from "../controls/fields";
import { toggled } from "../controls/toggled";
import type { Viewer } from "../game/viewer";
import type { AnnotationChanges } from "../protocol";

const SIGNS = ["!!", "!", "!?", "?!", "?", "??"].map((sign) => [sign, sign]);
const MARKS: Record<string, string> = {
  ...Object.fromEntries(SIGNS),
  lucky: "lucky",
  unlucky: "unlucky",
};
const TOOLS = { highlight: "Highlight", arrow: "Arrow" };

/** Text is sent when its box loses the focus or the editor closes, so typing is never lost. */
export function NoteEditor({ viewer, onClose }: { viewer: Viewer; onClose: () => void }) {
  const { annotation, node, moves } = viewer.frame;
  const [{ words, keep, send }] = useState(() => viewer.drafts.open(node));
  const [opened] = useState({ ...annotation, ...words });
  useLayoutEffect(() => () => send(), [send]);
  const box = (key: "note" | "question") => ({
    defaultValue: opened[key],
    onInput: (event: Event) => keep({ [key]: (event.currentTarget as HTMLInputElement).value }),
    onBlur: () => send(),
  });
  const move = moves.find((each) => each.node === node);
  return (
    <div class="mj-task">
      <p>
        <b>{move?.heading ?? "The start"}</b> {move?.text}
      </p>
      <textarea
        aria-label="Note"
        placeholder="A note. You can use *italic*, **bold** and lists."
        maxLength={20_000}
        rows={4}
        {...box("note")}
      />
      <div class="mj-options">
        <Segments
          label="Mark"
          choices={MARKS}
          value={annotation.mark}
          onChange={(mark) => send({ mark: mark === annotation.mark ? "" : mark })}
        />
      </div>
      <input
        aria-label="Question"
        placeholder="A question that hides what follows"
        maxLength={500}
        {...box("question")}
      />
      {annotation.question && annotation.guess && (
        <Button onPress={() => send({ guess: "" })}>Clear the guess, and ask again</Button>
      )}
      <Pencil viewer={viewer} send={send} />
      <Button class="mj-start" onPress={onClose}>
        Done
      </Button>
    </div>
  );
}

function Pencil({ viewer, send }: { viewer: Viewer; send: (changes: AnnotationChanges) => void }) {
  const [tool, setTool] = useState<keyof typeof TOOLS>("highlight");
  const [from, setFrom] = useState<number | null>(null);
  const { highlights, arrows } = viewer.frame.annotation;
  useLayoutEffect(() =>
    viewer.editors.takeTaps((square) => {
      if (tool === "highlight") return send({ highlights: toggled(highlights, square) });
      if (from !== null && from !== square) send({ arrows: toggled(arrows, [from, square]) });
      setFrom(from === null ? square : null);
    }),
  );
  const start = from !== null && viewer.board.squares[from]?.name;
  const arrow = start ? `From ${start}: tap where it ends.` : "Tap where an arrow starts.";
  return (
    <>
      <div class="mj-options">
        <Segments label="Draw" choices={TOOLS} value={tool} onChange={setTool} />
        <Button onPress={() => send({ highlights: [], arrows: [] })}>Clear</Button>
      </div>
      <small role="status">{tool === "arrow" ? arrow : "Tap squares on the board."}</small>
    </>
  );
}
