import { useRef } from "preact/hooks";
import { Button } from "../Button";
import type { Viewer } from "../viewer";
import { MoneyTab } from "./MoneyTab";
import { type Odds, OddsTab } from "./OddsTab";
import { Story } from "./Story";

export const TABS = ["Odds", "Money", "Moves"] as const;
export type Tab = (typeof TABS)[number];

interface Props {
  viewer: Viewer;
  tab: Tab;
  onTab: (tab: Tab) => void;
  odds: Odds;
}

const TURNS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Only the open tab asks Python for anything. */
export function Panel({ viewer, tab, onTab, odds }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const turn = (event: KeyboardEvent) => {
    const by = TURNS[event.key];
    if (!by) return;
    const next = list.current?.children[(TABS.indexOf(tab) + by + TABS.length) % TABS.length];
    (next as HTMLElement).focus();
    (next as HTMLElement).click();
    event.preventDefault();
  };
  return (
    <section class="mj-panel">
      <header>
        <div role="tablist" aria-label="Look closer" ref={list} onKeyDown={turn}>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => onTab(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <Button
          class="mj-widen"
          icon={viewer.widened ? "forward" : "back"}
          label={viewer.widened ? "Narrow the panel" : "Widen the panel"}
          onPress={() => viewer.widen(!viewer.widened)}
        />
      </header>
      <div class="mj-tab" role="tabpanel" aria-label={tab} key={tab}>
        {tab === "Odds" && <OddsTab viewer={viewer} odds={odds} />}
        {tab === "Money" && <MoneyTab viewer={viewer} />}
        {tab === "Moves" && <Story viewer={viewer} />}
      </div>
    </section>
  );
}
