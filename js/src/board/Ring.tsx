import { useMemo, useState } from "preact/hooks";
import { piece } from "../art";
import { isSecondClick } from "../Button";
import type { Viewer } from "../viewer";
import { inset, type Layout } from "./geometry";
import { Holdings } from "./Holdings";
import { LABEL_FONT } from "./label";
import { Occupied, Pawns } from "./Pieces";
import { Print } from "./Print";

interface Props {
  viewer: Viewer;
  layout: Layout;
  onLook: (square: number | null) => void;
}

export function Ring({ viewer, layout, onLook }: Props) {
  const { board } = viewer;
  const { width, height, side, end } = layout;
  const printed = useMemo(() => {
    const lawn = { x: side, y: end, width: width - 2 * side, height: height - 2 * end };
    const sky = lawn.width / 5; // the drawing's own shape
    return (
      <g aria-hidden="true" font-family={LABEL_FONT}>
        <rect class="mj-paper" width={width} height={height} />
        <rect class="mj-lawn" {...lawn} />
        <image href={piece(board, "skyline")} {...lawn} y={height - end - sky} height={sky} />
        {layout.cells.map((cell, number) => {
          const square = board.squares[number];
          return square && <Print key={number} {...{ board, square, cell, layout }} />;
        })}
      </g>
    );
  }, [board, layout, width, height, side, end]);
  return (
    <svg class="mj-ring" viewBox={`0 0 ${width} ${height}`} role="group" aria-label="The board">
      {printed}
      <Targets {...{ viewer, layout, onLook }} />
      <g class="mj-pieces" aria-hidden="true">
        <Occupied viewer={viewer} layout={layout} />
        <Holdings viewer={viewer} layout={layout} />
        <Pawns viewer={viewer} layout={layout} />
      </g>
    </svg>
  );
}

const TURNS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A glowing square plays its move; any other tells about itself. Arrow keys go round the ring. */
function Targets({ viewer, layout, onLook }: Props) {
  const { board, scene, asking } = viewer;
  const [tabStop, setTabStop] = useState(0);
  const targets = layout.cells.map((cell, number) => {
    const move = asking?.squares.find((each) => each.square === number && !each.refusal)?.move;
    const owner = board.players[scene.owners[number] ?? -1]?.name;
    const press = () => (move ? viewer.play(move) : onLook(number));
    return (
      <rect
        key={number}
        class={move ? "mj-target mj-glow" : "mj-target"}
        data-square={number}
        {...inset(cell)}
        role="button"
        aria-label={`${board.squares[number]?.name}${owner ? `, owned by ${owner}` : ""}`}
        tabindex={move || number === tabStop % layout.cells.length ? 0 : -1}
        onClick={(event) => isSecondClick(event) || press()}
        onFocus={() => {
          setTabStop(number);
          onLook(move ? null : number);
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
