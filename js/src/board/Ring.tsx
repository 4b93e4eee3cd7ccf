import type { Odds } from "../panel/OddsTab";
import type { Viewer } from "../viewer";
import type { Layout } from "./geometry";
import { HeatLabels, HeatMap } from "./Heat";
import { Holdings } from "./Holdings";
import { Occupied, Pawns } from "./Pieces";
import { Sheet } from "./Sheet";

interface Props {
  viewer: Viewer;
  layout: Layout;
  odds: Pick<Odds, "heat" | "square"> | null;
}

/** The picture of the board. `Targets` lies over it, and says the same in words. */
export function Ring({ viewer, layout, odds }: Props) {
  const { board } = viewer;
  return (
    <svg class="mj-ring" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      <Sheet board={board} layout={layout} />
      {odds && !viewer.young && (
        <HeatMap board={board} layout={layout} heat={odds.heat} chosen={odds.square} />
      )}
      <Occupied viewer={viewer} layout={layout} />
      <Holdings viewer={viewer} layout={layout} />
      <Pawns viewer={viewer} layout={layout} />
      {odds && <HeatLabels board={board} layout={layout} heat={odds.heat} />}
    </svg>
  );
}
