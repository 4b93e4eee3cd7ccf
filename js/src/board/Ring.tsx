import { useState } from "preact/hooks";
import { isSecondClick } from "../Button";
import type { Odds } from "../panel/OddsTab";
import type { Viewer } from "../viewer";
import { inset, type Layout } from "./geometry";
import { HeatLabels, HeatMap } from "./Heat";
import { Holdings } from "./Holdings";
import { Occupied, Pawns } from "./Pieces";
import { Sheet } from "./Sheet";

interface Props {
  viewer: Viewer;
  layout: Layout;
  /** Given while the open tab is about a square. */
  odds: Odds | null;
  onLook: (square: number | null) => void;
}

export function Ring({ viewer, layout, odds, onLook }: Props) {
  const { board } = viewer;
  const { width, height } = layout;
  return (
    <svg class="mj-ring" viewBox={`0 0 ${width} ${height}`} role="group" aria-label="The board">
      <Sheet board={board} layout={layout} />
      <Targets {...{ viewer, layout, odds, onLook }} />
      <g class="mj-pieces" aria-hidden="true">
        {odds && <HeatMap layout={layout} heat={odds.heat} chosen={odds.square} />}
        <Occupied viewer={viewer} layout={layout} />
        <Holdings viewer={viewer} layout={layout} />
        <Pawns viewer={viewer} layout={layout} />
        {odds && <HeatLabels board={board} layout={layout} heat={odds.heat} />}
      </g>
    </svg>
  );
}

const TURNS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A glowing square plays its move; any other tells about itself. Arrow keys go round the ring. */
function Targets({ viewer, layout, odds, onLook }: Props) {
  const { board, scene, asking } = viewer;
  const [tabStop, setTabStop] = useState(0);
  const targets = layout.cells.map((cell, number) => {
    const move = asking?.squares.find((each) => each.square === number && !each.refusal)?.move;
    const owner = board.players[scene.owners[number] ?? -1]?.name;
    const chance = odds?.heat.find((each) => each.square === number)?.text;
    const about = [board.squares[number]?.name, owner && `owned by ${owner}`, chance];
    const press = () => {
      if (viewer.onTap) return viewer.onTap(number);
      if (move) return viewer.play(move);
      onLook(number);
      odds?.choose(number);
    };
    return (
      <rect
        key={number}
        class={move ? "mj-target mj-glow" : "mj-target"}
        data-square={number}
        {...inset(cell)}
        role="button"
        aria-label={about.filter(Boolean).join(", ")}
        tabindex={move || number === tabStop % layout.cells.length ? 0 : -1}
        onClick={(event) => (isSecondClick(event) && !viewer.onTap) || press()}
        onFocus={() => {
          setTabStop(number);
          onLook(move || viewer.onTap ? null : number);
        }}
        onBlur={() => onLook(null)}
        onKeyDown={(event) => {
          const turn = TURNS[event.key];
          const ring = event.currentTarget.parentNode?.children;
          if (turn && ring)
            (ring[(number + turn + ring.length) % ring.length] as SVGElement).focus();
          else if (event.key === "Escape") onLook(null);
          else if ((event.key === "Enter" && !event.shiftKey) || event.key === " ") press();
          else return;
          event.preventDefault();
        }}
      />
    );
  });
  const choosing = asking?.squares.some((square) => !square.refusal);
  return <g class={choosing ? "mj-choosing" : ""}>{targets}</g>;
}
