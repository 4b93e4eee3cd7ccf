import { useLayoutEffect, useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Button } from "../controls/Button";
import { isEnter } from "../controls/keys";
import { useAnswer } from "../game/answer";
import { placeOf } from "../game/place";
import type { Viewer } from "../game/viewer";
import { Answered } from "../panel/Answered";
import type { Frame } from "../protocol";
import { Instead } from "./Instead";
import { MoveList } from "./MoveList";
import { NoteEditor } from "./NoteEditor";

type Task = "note" | "whatIf" | "correct" | "compare";

export function MovesTab({ viewer }: { viewer: Viewer }) {
  const { frame, connection, replayer } = viewer;
  const edits = viewer.can("annotate");
  const place = placeOf(frame);
  // A task is about one move, and ends when the board leaves that.
  const [begun, setBegun] = useState<{ task: Task; place: string } | null>(null);
  const barred = begun?.task === "compare" && (!frame.variation || replayer.whyHidden("compare"));
  const task = begun?.place === place && !barred ? begun.task : null;
  const begin = (chosen: Task) => setBegun(chosen === task ? null : { task: chosen, place });
  const close = () => setBegun(null);
  if (begun && !task) close();
  useLayoutEffect(() => (task ? viewer.editors.hold() : undefined), [viewer, task]);
  const noMove = !frame.depth && "Choose a move first.";
  const noNote =
    frame.simulated && "A simulated game is not kept, so nothing can be written on it.";
  const noChange =
    noMove || (replayer.gate !== undefined && "There is a question to answer first.");
  const comparing = task === "compare";
  const compare = { pressed: comparing, onPress: () => begin("compare") };
  return (
    <>
      {frame.variation && !frame.correcting && (
        <VariationBar {...{ viewer, compare }} variation={frame.variation} />
      )}
      {task === "note" && <NoteEditor viewer={viewer} onClose={close} />}
      {(task === "whatIf" || task === "correct") && (
        <Instead viewer={viewer} action={task} onClose={close} />
      )}
      {comparing && <Compare viewer={viewer} />}
      {!task && <MoveList viewer={viewer} />}
      {!task && !frame.correcting && (edits || frame.depth < replayer.limit) && (
        <div class="mj-options mj-foot">
          {edits && (
            <div>
              <Button whyNot={noNote} onPress={() => begin("note")}>
                Note
              </Button>
              <Button whyNot={noChange} onPress={() => begin("whatIf")}>
                What if?
              </Button>
              <Button whyNot={noChange} onPress={() => begin("correct")}>
                Fix a slip
              </Button>
              <Button
                icon="undo"
                label="Undo the last edit"
                repeats
                whyNot={!frame.canUndo && "There is no edit to undo."}
                onPress={() => connection.act({ action: "undo" })}
              />
              {frame.canRedo && (
                <Button
                  icon="redo"
                  label="Redo"
                  repeats
                  onPress={() => connection.act({ action: "redo" })}
                />
              )}
            </div>
          )}
          {frame.depth < replayer.limit && (
            <div>
              <Button repeats onPress={() => replayer.jump("note", 1)}>
                Next note
              </Button>
              <Button repeats onPress={() => replayer.jump("payment", 1)}>
                Next big payment
              </Button>
            </div>
          )}
        </div>
      )}
    </>
  );
}

interface BarProps {
  viewer: Viewer;
  variation: NonNullable<Frame["variation"]>;
  compare: { pressed: boolean; onPress: () => void };
}

function VariationBar({ viewer, variation, compare }: BarProps) {
  const { connection, source, replayer, drafts, frame } = viewer;
  const { node, name, called, played } = variation;
  return (
    <div class="mj-options mj-head">
      <div>
        {source.live && !frame.simulated ? (
          <input
            key={`${node} ${name}`}
            aria-label="Name of this variation"
            placeholder="Name this variation"
            maxLength={60}
            defaultValue={name}
            onInput={(event) => drafts.open(node).keep({ name: event.currentTarget.value.trim() })}
            onKeyDown={(event) => isEnter(event) && drafts.open(node).send()}
            onBlur={() => drafts.open(node).send()}
          />
        ) : (
          <b>{called}</b>
        )}
      </div>
      <div>
        <Button whyNot={replayer.whyHidden("compare")} {...compare}>
          Compare
        </Button>
        {source.live && (
          <>
            <Button onPress={() => connection.act({ action: "promote" })}>Promote</Button>
            <Button onPress={() => connection.act({ action: "delete", value: node })}>
              Delete
            </Button>
          </>
        )}
      </div>
      <div>
        <Button icon="back" onPress={() => viewer.pick({ node: played })}>
          Back to the game
        </Button>
      </div>
    </div>
  );
}

function Compare({ viewer }: { viewer: Viewer }) {
  const { answer, busy } = useAnswer(viewer, "compare", null);
  return (
    <Answered busy={busy} stale={false}>
      <Blocks blocks={answer?.blocks ?? []} />
    </Answered>
  );
}
