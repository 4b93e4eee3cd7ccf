import type { Viewer } from "../game/viewer";
import type { Odds } from "../panel/OddsTab";
import type { NextRoll } from "../young/nextRoll";
import type { Layout } from "./geometry";
import { HeatLabels, HeatMap } from "./Heat";
import { Holdings } from "./Holdings";
import { Occupied, Pawns } from "./Pieces";
import { Squares } from "./Squares";

interface Props {
  viewer: Viewer;
  layout: Layout;
  odds: Odds | null;
  roll: NextRoll | null;
}

/** The picture of the board. `Targets` lies over it, and says the same in words. */
export function Ring({ viewer, layout, odds, roll }: Props) {
  const { board, scene } = viewer;
  const pips = roll?.squares.map(([total, square]) => ({ square, share: 1, text: `${total}` }));
  const heat = odds?.heat ?? pips ?? [];
  const occupied = scene.players.flatMap((player) => (player.out ? [] : [player.square]));
  // Drawn afresh when a phone is turned, or pictures and pawns would glide to their new places.
  const shape = `${layout.width} ${layout.height}`;
  return (
    <svg class="mj-ring" viewBox={`0 0 ${shape}`} aria-hidden="true">
      <Squares key={`print ${shape}`} {...{ board, layout, heat, occupied }} />
      {odds && <HeatMap board={board} layout={layout} heat={odds.heat} chosen={odds.squares} />}
      <Occupied viewer={viewer} layout={layout} />
      <Holdings viewer={viewer} layout={layout} />
      <Pawns key={`pawns ${shape}`} viewer={viewer} layout={layout} heat={heat} />
      <HeatLabels {...{ board, layout, heat, occupied }} />
    </svg>
  );
}
