import { Framed } from "../blocks/Figure";
import { Button } from "../controls/Button";
import { Segments } from "../controls/fields";
import type { ClassResults } from "../protocol";
import type { Act, LabProps } from "./act";
import { Groups } from "./Groups";
import { Sheets } from "./Sheets";
import { Reveal } from "./Steps";
import { Totals } from "./Totals";

const SCOPES = { each: "Each group", whole: "Whole class" };

export interface Showing {
  scope: keyof typeof SCOPES;
  /** Whether each group is a dot on the whole class's chart. */
  dotted: boolean;
  /** Whether the sheets take the charts' place. After an addition, they do if they want checking. */
  checking: boolean | "if wanted";
}

/** A class that pools its rolls in the lab sees the groups first, and guesses at the whole. */
export const showingAtFirst = (pooled: boolean): Showing => ({
  scope: pooled ? "whole" : "each",
  dotted: false,
  checking: false,
});

const showsSheets = ({ whole, shown }: ClassResults, { checking }: Showing) =>
  !whole || (checking === "if wanted" ? shown.wantsChecking : checking);

interface Props {
  results: ClassResults | null;
  showing: Showing;
  act: Act;
  onShow: (showing: Showing) => void;
}

export function Pooled({ results, showing, act, onShow }: Props) {
  if (!results) {
    return (
      <p class="mj-empty">
        <b>One group's rolls can mislead. What about everyone's?</b>
        Paste the groups' hand-in codes, their tallies or cells from a spreadsheet, or add their
        files. You will see each group, and then the whole class.
      </p>
    );
  }
  const { whole, groups } = results;
  if (!whole || showsSheets(results, showing)) {
    return (
      <Sheets results={results} act={act} onUse={() => onShow({ ...showing, checking: true })} />
    );
  }
  if (groups && showing.scope === "each") {
    return (
      <Framed
        figure={groups}
        draw={(width) => <Groups {...groups} width={Math.max(200, width)} />}
      />
    );
  }
  const dots = showing.dotted ? groups?.chart.groups.map(({ shares }) => shares) : undefined;
  return <Framed figure={whole} draw={(width) => <Totals {...{ ...whole, dots, width }} tall />} />;
}

interface ToolsProps extends LabProps {
  results: ClassResults;
  showing: Showing;
  onShow: (showing: Showing) => void;
}

export function ClassTools({ frame, act, results, showing, onShow }: ToolsProps) {
  const { groups, whole } = results;
  const { scope, dotted } = showing;
  if (!whole) return null;
  if (showsSheets(results, showing)) {
    return (
      <section>
        <Button
          key="view"
          class="mj-reveal"
          onPress={() => onShow({ ...showing, checking: false })}
        >
          See the charts
        </Button>
      </section>
    );
  }
  return (
    <section>
      <Button key="view" onPress={() => onShow({ ...showing, checking: true })}>
        Check the sheets
      </Button>
      {(!groups || scope === "whole") && (
        <div class="mj-batches">
          <Button repeats onPress={() => act("simulate")}>
            {whole.chart.simulated ? "Simulate again" : "Simulate a class"}
          </Button>
          {groups && (
            <Button pressed={dotted} onPress={() => onShow({ ...showing, dotted: !dotted })}>
              Group dots
            </Button>
          )}
        </div>
      )}
      {groups && (
        <Segments
          label="Show"
          choices={SCOPES}
          value={scope}
          onChange={(scope) => onShow({ ...showing, scope })}
        />
      )}
      <Reveal frame={frame} act={act} />
    </section>
  );
}
