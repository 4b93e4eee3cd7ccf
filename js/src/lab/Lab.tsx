import { useRef, useState } from "preact/hooks";
import { Button, Explain } from "../Button";
import { Framed } from "../blocks/Figure";
import { Segments } from "../fields";
import { FullScreen } from "../Transport";
import { useWidth } from "../width";
import { EventBoard } from "./EventBoard";
import { Groups } from "./Groups";
import { PasteBox } from "./PasteBox";
import { Running } from "./Running";
import type { Requests } from "./requests";
import { Reveal, Steps } from "./Steps";
import type { ClassResults, Frame, LabProps } from "./shapes";
import { Totals } from "./Totals";

const VIEWS = ["Experiment", "Events", "Class"];
const SCOPES = ["Whole class", "Each group"] as const;
const NARROW = 700;
/** The lab is laid out for about this much screen, and grows to fill a projector's. */
const [WIDE, HIGH] = [1100, 620];

interface Props {
  frame: Frame;
  results: ClassResults | null;
  requests: Requests;
}

export function Lab({ frame, results, requests }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root, WIDE);
  const [view, setView] = useState(results && !frame.rolls ? "Class" : "Experiment");
  const [scope, setScope] = useState<string>(SCOPES[0]);
  const full = root.current?.matches(":fullscreen");
  const zoom = full ? Math.max(1, Math.min(width / WIDE, innerHeight / HIGH)) : 1;
  const shared = { frame, act: requests.act };
  return (
    <Explain.Provider value={requests.explain}>
      <div class="mj mj-lab" ref={root} data-narrow={width < NARROW} aria-busy={requests.busy}>
        <div class="mj-bench" style={{ zoom }} data-view={view}>
          <header>
            <h2>{frame.title}</h2>
            <p role="status">{frame.secret}</p>
            <Segments label="View" choices={VIEWS} value={view} onChange={setView} />
            <FullScreen root={root} />
          </header>
          <div class="mj-rail">
            {/* It stays in the page, so that what was pasted outlives a change of view. */}
            <PasteBox {...{ requests, results, frame }} hidden={view !== "Class"} />
            {view === "Class" ? (
              results && <ClassTools {...{ ...shared, results, scope }} onScope={setScope} />
            ) : (
              <Steps {...shared} forEvent={view === "Events"} />
            )}
          </div>
          <div class="mj-screen">
            {view === "Class" ? (
              <Pooled {...{ results, scope }} />
            ) : (
              <Own {...shared} view={view} />
            )}
          </div>
          <Trouble requests={requests} />
        </div>
      </div>
    </Explain.Provider>
  );
}

function Own({ frame, act, view }: LabProps & { view: string }) {
  const { totals, running, revealed } = frame;
  const predict = revealed ? undefined : (bars: unknown) => act("predict", bars);
  return (
    <>
      {view === "Events" ? (
        <EventBoard frame={frame} act={act} />
      ) : (
        <div>
          <Framed
            figure={totals}
            draw={(width) => (
              <Totals {...{ ...totals, width, predict }} tall={!running} />
            )}
          />
          <p class="mj-verdict" role="status">
            {frame.verdict}
          </p>
        </div>
      )}
      {running ? (
        <Framed figure={running} draw={(width) => <Running {...running} width={width} />} />
      ) : (
        view === "Events" && <p class="mj-empty">Your event will be followed here, roll by roll.</p>
      )}
    </>
  );
}

function Pooled({ results, scope }: Pick<Props, "results"> & { scope: string }) {
  if (!results) {
    return (
      <p class="mj-empty">
        <b>One group's rolls can mislead. What about everyone's?</b>
        Paste the groups' hand-in codes, or cells from a spreadsheet. Each group will be drawn
        beside the whole class, a simulation and the exact answer.
      </p>
    );
  }
  const { whole, groups } = results;
  return groups && scope === SCOPES[1] ? (
    <Framed figure={groups} draw={(width) => <Groups {...groups} width={Math.max(200, width)} />} />
  ) : (
    <Framed figure={whole} draw={(width) => <Totals {...whole} width={width} tall />} />
  );
}

interface ToolsProps extends LabProps {
  results: ClassResults;
  scope: string;
  onScope: (scope: string) => void;
}

function ClassTools({ frame, act, results: { groups }, scope, onScope }: ToolsProps) {
  return (
    <section>
      {(!groups || scope === SCOPES[0]) && (
        <Button repeats onPress={() => act("simulate")}>
          Simulate again
        </Button>
      )}
      {groups && <Segments label="Show" choices={[...SCOPES]} value={scope} onChange={onScope} />}
      <Reveal frame={frame} act={act} />
    </section>
  );
}

function Trouble({ requests: { silent, trouble, explain } }: Pick<Props, "requests">) {
  if (trouble?.choices || !(silent || trouble)) return null;
  return (
    <p class="mj-alarm" role="alert">
      <span>
        {silent
          ? "Waiting for Python. If the kernel has restarted, run this cell again."
          : trouble?.error}
      </span>
      {!silent && <Button icon="close" label="Dismiss" onPress={() => explain(null)} />}
    </p>
  );
}
