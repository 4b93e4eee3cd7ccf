import { useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { csvMarks } from "../blocks/download";
import { Button } from "../controls/Button";
import { Segments } from "../controls/fields";
import { NOT_NOW, useAnswer } from "../game/answer";
import type { Viewer } from "../game/viewer";
import { Answered } from "./Answered";
import { Payments } from "./Payments";

const MEASURES = { cash: "Cash", worth: "Net worth" };

export function MoneyTab({ viewer }: { viewer: Viewer }) {
  const [shown, setShown] = useState<keyof typeof MEASURES>("cash");
  // An answer now would give away a move that is still being acted out.
  const form = viewer.animator.showing ? NOT_NOW : { worth: shown === "worth" };
  const { answer, busy } = useAnswer(viewer, "money", form);
  const ledger = csvMarks().separator === ";" ? "semicolonLedger" : "ledger";
  const spoils =
    viewer.replayer.gate !== undefined && "It would give away a question that is still to come.";
  return (
    <>
      <div class="mj-options">
        <Segments label="Measure" choices={MEASURES} value={shown} onChange={setShown} />
        {viewer.can("file") && (
          <Button whyNot={spoils} onPress={() => viewer.export(ledger)}>
            Ledger as CSV
          </Button>
        )}
      </div>
      <Answered busy={busy} stale={false}>
        <Blocks blocks={answer?.blocks ?? []} onPick={(pick) => viewer.pick(pick)} />
        <Payments viewer={viewer} />
      </Answered>
    </>
  );
}
