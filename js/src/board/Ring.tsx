import type { Odds } from "../panel/OddsTab";
import type { Viewer } from "../viewer";
import type { NextRoll } from "../young/nextRoll";
import type { Layout } from "./geometry";
import { HeatLabels, HeatMap } from "./Heat";
import { Holdings } from "./Holdings";
import { Occupied, Pawns } from "./Pieces";
import { Sheet } from "./Sheet";

interface Props {
  viewer: Viewer;
  layout: Layout;
  odds: Odds | null;
  roll: NextRoll | null;
}

/** The picture of the board. `Targets` lies over it, and says the same in words. */
export function Ring({ viewer, layout, odds, roll }: Props) {
  const { board } = viewer;
  const pips = roll?.squares.map(([total, square]) => ({ square, share: 1, text: `${total}` }));
  return (
    <svg class="mj-ring" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      <Sheet board={board} layout={layout} />
      {odds && <HeatMap board={board} layout={layout} heat={odds.heat} chosen={odds.square} />}
      <Occupied viewer={viewer} layout={layout} />
      <Holdings viewer={viewer} layout={layout} />
      <Pawns viewer={viewer} layout={layout} />
      <HeatLabels board={board} layout={layout} heat={odds?.heat ?? pips ?? []} />
    </svg>
  );
}
