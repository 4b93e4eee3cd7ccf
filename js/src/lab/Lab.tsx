import { useEffect, useRef, useState } from "preact/hooks";
import { FilePrefix, Framed } from "../blocks/Figure";
import { Button, Explain } from "../controls/Button";
import { Segments } from "../controls/fields";
import { keepFocus } from "../controls/focus";
import { FullScreen } from "../game/Transport";
import type { ClassResults, WholeFrame } from "../protocol";
import { Cautions, EarlierWork } from "../saving/Keeping";
import { can, type LabProps, type LabRequests } from "./act";
import { EventBoard } from "./EventBoard";
import { PasteBox } from "./PasteBox";
import { ClassTools, Pooled, showingAtFirst } from "./Pooled";
import { RepeatResults, RepeatSteps } from "./Repeat";
import { Running } from "./Running";
import { useRoom } from "./room";
import { Steps } from "./Steps";
import { Totals } from "./Totals";
import { Trouble } from "./Trouble";

type View = keyof typeof VIEWS;

const OWN = { experiment: "Experiment", events: "Events", repeat: "Repeat" };
const VIEWS = { ...OWN, class: "Class" };
const [WIDE, HIGH] = [1100, 620];

interface Props {
  frame: WholeFrame;
  results: ClassResults | null;
  requests: LabRequests;
}

export function Lab({ frame, results, requests }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const { narrow, zoom } = useRoom(root, WIDE, HIGH);
  useEffect(() => keepFocus(root.current as HTMLElement), []);
  const [view, setView] = useState<View>(results && !frame.rolls ? "class" : "experiment");
  const [showing, setShowing] = useState(showingAtFirst(!!results));
  const work = useRef(frame.work);
  useEffect(() => {
    // Other work that comes from outside the lab is the next pupil's.
    if (work.current !== frame.work && !root.current?.matches(":focus-within")) {
      setView("experiment");
      setShowing(showingAtFirst(false));
    }
    work.current = frame.work;
  }, [frame.work]);
  const keeping = { keeping: frame.keeping, act: requests.act };
  const { undo } = frame.keeping;
  const pools = can(frame, "pool");
  const shared = { frame, act: requests.act };
  return (
    <Explain.Provider value={requests.explain}>
      <div
        class="mj mj-lab"
        ref={root}
        tabIndex={-1}
        data-narrow={narrow}
        aria-busy={requests.busy}
      >
        <div class="mj-bench" style={{ zoom }} data-view={view}>
          <header>
            <h2>{frame.title}</h2>
            <p role="status">{frame.warning ?? frame.secret}</p>
            <span class="mj-keeping">
              {undo ? (
                <Button onPress={() => requests.act("bringBack", undo)}>Bring my work back</Button>
              ) : (
                <EarlierWork {...keeping} />
              )}
              <Button onPress={() => requests.act("afresh")}>Start afresh</Button>
            </span>
            <Segments
              label="View"
              choices={(pools ? VIEWS : OWN) as typeof VIEWS}
              value={view}
              onChange={setView}
            />
            <FullScreen root={root} />
            <Cautions {...keeping} />
          </header>
          <div class="mj-rail" key={frame.work}>
            {/* It stays in the page, so that what was pasted outlives a change of view. */}
            <PasteBox
              {...{ requests, results, frame }}
              hidden={view !== "class"}
              onAdded={() => setShowing((now) => ({ ...now, checking: "if wanted" }))}
            />
            {view === "class" ? (
              results && <ClassTools {...{ ...shared, results, showing }} onShow={setShowing} />
            ) : view === "repeat" ? (
              <RepeatSteps {...shared} />
            ) : (
              <Steps {...shared} forEvent={view === "events"} />
            )}
          </div>
          <div class="mj-screen">
            <FilePrefix.Provider value={frame.label}>
              {view === "class" ? (
                <Pooled {...{ results, showing }} act={requests.act} onShow={setShowing} />
              ) : view === "repeat" ? (
                <RepeatResults {...shared} />
              ) : (
                <OwnRolls {...shared} view={view} />
              )}
            </FilePrefix.Provider>
          </div>
          <Trouble requests={requests} />
        </div>
      </div>
    </Explain.Provider>
  );
}

function OwnRolls({ frame, act, view }: LabProps & { view: View }) {
  const { totals, running, revealed } = frame;
  const predict = revealed
    ? undefined
    : (bars: [total: number, share: number][]) => act("predict", bars);
  return (
    <>
      {view === "events" ? (
        <EventBoard frame={frame} act={act} />
      ) : (
        <div>
          <Framed
            figure={totals}
            draw={(width) => <Totals {...{ ...totals, width, predict }} tall={!running} />}
          />
          <p class="mj-verdict" role="status">
            {frame.verdict}
          </p>
        </div>
      )}
      {running ? (
        <Framed figure={running} draw={(width) => <Running {...running} width={width} />} />
      ) : (
        view === "events" && <p class="mj-empty">Your event will be followed here, roll by roll.</p>
      )}
    </>
  );
}
