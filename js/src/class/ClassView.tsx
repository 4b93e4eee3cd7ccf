import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { csvMarks, download, fileName } from "../blocks/download";
import { Button, Explain } from "../controls/Button";
import { Segments } from "../controls/fields";
import { several } from "../controls/words";
import { FullScreen } from "../game/Transport";
import { useRoom } from "../lab/room";
import { Trouble } from "../lab/Trouble";
import type { ClassFrame, ClassTab } from "../protocol";
import { type Add, AddWork } from "./AddWork";
import type { Act, ClassRequests } from "./act";
import { dropped, picked, sendFiles, sendText } from "./files";
import { Grid } from "./Grid";
import { Notes } from "./Notes";
import { Pace } from "./Pace";
import { Predictions } from "./Predictions";
import { Pupil } from "./Pupil";
import { Questions } from "./Questions";
import { Rolls } from "./Rolls";

const TABS: Record<ClassTab, string> = {
  grid: "Pupils",
  questions: "Questions",
  predictions: "Predictions",
  rolls: "Rolls",
};
const [WIDE, HIGH] = [1200, 660];

export function ClassView({ frame, requests }: { frame: ClassFrame; requests: ClassRequests }) {
  const { act, explain } = requests;
  const { shown, hidden, live } = frame;
  const isEmpty = !(frame.pupils || live);
  const root = useRef<HTMLDivElement>(null);
  const { width, narrow, zoom } = useRoom(root, WIDE, HIGH);
  // A host's screen goes with it, or nobody would see a device that waits, or a warning.
  const screen = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    screen.current = root.current?.closest(".mj-hosting") ?? root.current;
  }, []);
  const [adding, setAdding] = useState(false);
  const [dragged, setDragged] = useState(false);
  useKeptFocus(root, shown.tab === "pupil" ? shown.pupil : null);

  const add: Add = async (work) => {
    const error = await (typeof work === "string" ? sendText(work, act) : sendFiles(work, act));
    explain(error);
    return !error;
  };
  const drop = (event: DragEvent) => {
    const data = event.dataTransfer;
    keep(event);
    setDragged(false);
    if (data?.types.includes("Files")) dropped(data).then(add);
    else add(data?.getData("text/plain") ?? "");
  };
  const paste = (event: ClipboardEvent) => {
    const [files, text] = [event.clipboardData?.files, event.clipboardData?.getData("text/plain")];
    if (text ? event.target instanceof HTMLTextAreaElement : !files?.length) return;
    keep(event);
    add(text || picked(files ?? null));
  };
  const saveMarks = async () => {
    const { answer } = await act("marks", csvMarks().separator);
    if (typeof answer === "string") download(fileName(`marks ${frame.title}`, "csv"), answer);
  };

  return (
    <Explain.Provider value={explain}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: buttons do all that a drop does */}
      <div
        class="mj mj-lab mj-class"
        ref={root}
        tabIndex={-1}
        data-narrow={narrow}
        data-dragged={dragged}
        data-live={!!live}
        aria-busy={requests.busy}
        onDragOver={(event) => {
          keep(event);
          setDragged(true);
        }}
        onDragLeave={() => setDragged(false)}
        onDrop={drop}
        onPaste={paste}
      >
        <div style={{ zoom }}>
          <header class="mj-class-row">
            <h2>
              {frame.title}{" "}
              {frame.pupils > 0 && (
                <small>
                  {several(frame.pupils, "pupil")}
                  {live &&
                    `, ${Object.values(live.pupils).filter(({ here }) => here).length} connected`}
                </small>
              )}
            </h2>
            <Button pressed={hidden} onPress={() => act("hide", !hidden)}>
              Hide names
            </Button>
            {!isEmpty && (
              <>
                <Button pressed={adding} onPress={() => setAdding(!adding)}>
                  Add work
                </Button>
                <Button onPress={saveMarks}>Save marks</Button>
                <div class="mj-class-tabs">
                  <Segments
                    label="View"
                    choices={TABS}
                    value={shown.tab === "pupil" ? "grid" : shown.tab}
                    onChange={(tab) => act("show", tab)}
                  />
                  <FullScreen root={screen} />
                </div>
              </>
            )}
          </header>
          <Trouble requests={requests} />
          {live && <Pace live={live} act={act} />}
          <AddWork add={add} hidden={!(isEmpty || adding)} masked={hidden} />
          <Notes frame={frame} act={act} />
          {!isEmpty && <Shown {...{ frame, act }} width={Math.min(WIDE, width / zoom)} />}
        </div>
      </div>
    </Explain.Provider>
  );
}

/** From the browser, which would open the file, and from Jupyter. */
function keep(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function Shown({ frame, width, act }: { frame: ClassFrame; width: number; act: Act }) {
  const { title, shown, live } = frame;
  if (!frame.pupils) return <p class="mj-empty">Nobody has joined yet.</p>;
  switch (shown.tab) {
    case "grid":
      return (
        <Grid
          grid={shown}
          live={live}
          width={width}
          onOpen={(pupil) => act("open", { pupil, handIn: 0 })}
        />
      );
    case "questions":
      return <Questions lesson={title} questions={shown.questions} act={act} />;
    case "predictions":
      return <Predictions {...shown} />;
    case "rolls":
      return <Rolls rolls={shown} live={live} act={act} />;
    case "pupil":
      return <Pupil work={shown} live={live} act={act} />;
  }
}

/**
 * When the focused control goes away, the focus moves to the pupil who was opened or left.
 * It stays with a pupil whom a newcomer has pushed into the next table.
 */
function useKeptFocus(root: RefObject<HTMLElement | null>, pupil: string | null): void {
  const before = root.current?.contains(document.activeElement) && document.activeElement;
  const last = useRef(pupil);
  useLayoutEffect(() => {
    if (before && !(before.isConnected && !before.closest("[hidden]"))) {
      const row = before.getAttribute("data-pupil") ?? last.current;
      const next = pupil ? ".mj-class-pupil h3" : `[data-pupil="${row}"]`;
      const preventScroll = pupil === last.current;
      (root.current?.querySelector<HTMLElement>(next) ?? root.current)?.focus({ preventScroll });
    }
    last.current = pupil;
  });
}
