import { useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import type { Block } from "../blocks/shapes";
import type { Ask } from "../protocol";
import { type Chain, ChainView } from "./ChainView";

export interface Sheet {
  caption?: string;
  blocks: Block[];
  chain?: Chain;
}

/** A result in a cell of its own. */
export function Result({ sheet, ask }: { sheet: Sheet; ask: Ask }) {
  const [error, setError] = useState<string | null>(null);
  return (
    <div class="mj mj-result">
      {sheet.caption && <p>{sheet.caption}</p>}
      {sheet.chain && <ChainView chain={sheet.chain} ask={ask} />}
      <div class="mj-spread">
        <Blocks
          blocks={sheet.blocks}
          onPick={(pick) => ask(pick, ({ error }) => setError(error))}
        />
      </div>
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
