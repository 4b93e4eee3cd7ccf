import { useState } from "preact/hooks";
import { Framed } from "../blocks/Figure";
import { Button } from "../controls/Button";
import { Choice, Segments } from "../controls/fields";
import { Groups } from "../lab/Groups";
import { Totals } from "../lab/Totals";
import type { ClassSamples, LiveFrame, PooledRolls } from "../protocol";
import type { Act } from "./act";

const SCOPES = { whole: "Whole class", each: "Each pupil" };

export function Rolls({ rolls, live, act }: { rolls: ClassSamples; live?: LiveFrame; act: Act }) {
  const { samples, sample, mystery, revealed, pools } = rolls;
  const [scope, setScope] = useState<keyof typeof SCOPES>("whole");
  const isShared = live?.shared?.[0] === sample;
  if (!samples.length) return <p class="mj-empty">Nobody has rolled yet.</p>;
  return (
    <>
      <div class="mj-class-row">
        <Choice
          quiet
          label="Which rolls"
          choices={samples}
          value={sample}
          onChange={(key) => act("sample", key)}
        />
        {pools.some(({ whole, each }) => whole && each) && (
          <Segments label="Show" choices={SCOPES} value={scope} onChange={setScope} />
        )}
        {live && (
          <Button pressed={isShared} onPress={() => act("chart", isShared ? null : sample)}>
            Show on their screens
          </Button>
        )}
        <Button
          class={revealed ? "" : "mj-reveal"}
          onPress={() => act("reveal", revealed ? "" : sample)}
        >
          {revealed ? "Hide the answer" : mystery ? "Reveal the secret" : "Reveal the exact answer"}
        </Button>
      </div>
      <div class="mj-class-pools" data-several={pools.length > 1}>
        {pools.map((pool, n) => (
          <Pool key={n} {...pool} apart={scope === "each"} tall={pools.length === 1} />
        ))}
      </div>
    </>
  );
}

function Pool(props: PooledRolls & { apart: boolean; tall: boolean }) {
  const { summary, notes, whole, each, apart, tall } = props;
  return (
    <section>
      <h3>{summary}</h3>
      {notes.map((note) => (
        <p key={note} class="mj-class-note">
          {note}
        </p>
      ))}
      {each && (apart || !whole) ? (
        <Framed figure={each} draw={(width) => <Groups {...each} width={Math.max(200, width)} />} />
      ) : (
        whole && (
          <Framed figure={whole} draw={(width) => <Totals {...{ ...whole, width, tall }} />} />
        )
      )}
    </section>
  );
}
