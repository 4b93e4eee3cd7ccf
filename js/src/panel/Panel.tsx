import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import { MovesTab } from "../replay/MovesTab";
import { Banners } from "./Banners";
import { MoneyTab } from "./MoneyTab";
import { type Odds, OddsTab } from "./OddsTab";
import { hasReview, Review } from "./Review";
import { SimulateTab } from "./SimulateTab";
import { WinBar } from "./WinBar";

const TABS = {
  odds: "Odds",
  money: "Money",
  moves: "Moves",
  simulate: "Simulate",
  review: "Review",
};

export type Tab = keyof typeof TABS;

interface Props {
  viewer: Viewer;
  tab: Tab;
  onTab: (tab: Tab) => void;
  odds: Odds;
}

const TURNS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** Only the open tab asks Python for anything. Each game starts it afresh. */
export function Panel({ viewer, tab, onTab, odds }: Props) {
  const tabs: Tab[] = ["odds", "money", "moves"];
  if (viewer.can("simulate")) tabs.push("simulate");
  if (hasReview(viewer)) tabs.push("review");
  const list = useRef<HTMLDivElement>(null);
  const { reviewing } = viewer.coaching;
  // On a narrow screen the panel is a long way under the button that asked for the review.
  useLayoutEffect(() => {
    if (reviewing.focus !== "tab") return;
    reviewing.focus = null;
    onTab("review");
    list.current
      ?.querySelectorAll("button")
      [tabs.indexOf("review")]?.focus({ preventScroll: true });
    list.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  });
  const turn = (event: KeyboardEvent) => {
    const by = TURNS[event.key];
    if (!by) return;
    const next = list.current?.children[(tabs.indexOf(tab) + by + tabs.length) % tabs.length];
    (next as HTMLElement).focus();
    (next as HTMLElement).click();
    event.preventDefault();
  };
  return (
    <section class="mj-panel">
      {viewer.source.get("win_bar") && <WinBar viewer={viewer} />}
      <Banners viewer={viewer} />
      <header>
        <div role="tablist" aria-label="Look closer" ref={list} onKeyDown={turn}>
          {tabs.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => onTab(name)}
            >
              {TABS[name]}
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
      <div
        class="mj-tab"
        role="tabpanel"
        aria-label={TABS[tab]}
        key={`${viewer.frame.game} ${tab}`}
      >
        {tab === "odds" && <OddsTab viewer={viewer} odds={odds} />}
        {tab === "money" && <MoneyTab viewer={viewer} />}
        {tab === "moves" && <MovesTab viewer={viewer} />}
        {tab === "review" && <Review viewer={viewer} />}
        {tab === "simulate" && <SimulateTab viewer={viewer} square={odds.square} />}
      </div>
    </section>
  );
}
