import { useState } from "preact/hooks";
import { isSecondClick } from "../controls/Button";
import type { Viewer } from "../game/viewer";
import type { Odds } from "../panel/OddsTab";
import { NoMoney } from "../young/TooDear";
import type { Box, Layout } from "./geometry";
import { buildingsAt } from "./Holdings";

interface Props {
  viewer: Viewer;
  layout: Layout;
  /** Given while the open tab is about a square. */
  odds: Odds | null;
  onLook: (square: number | null) => void;
}

const TURNS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A glowing square plays its move; any other tells about itself. Arrow keys go round the ring. */
export function Targets({ viewer, layout, odds, onLook }: Props) {
  const { asking, animator } = viewer;
  const [tabStop, setTabStop] = useState(0);
  const task = animator.showing?.task;
  const choosing = asking?.squares?.some((square) => !square.refusal);
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const placeOf = ({ x, y, width, height }: Box) => ({
    left: percent(x, layout.width),
    top: percent(y, layout.height),
    width: percent(width, layout.width),
    height: percent(height, layout.height),
  });
  const targets = layout.cells.map((cell, number) => {
    const choice = asking?.squares?.find((each) => each.square === number && !each.refusal);
    const move = choice?.move;
    const warning = viewer.young && choice?.warning;
    const next = task && "square" in task && task.square === number;
    const chance = odds?.heat.find((each) => each.square === number)?.text;
    const press = (event: MouseEvent) => {
      if (viewer.editors.onTap) return viewer.editors.onTap(number);
      if (next) return viewer.proceed();
      if (isSecondClick(event)) return;
      if (warning) {
        viewer.tutor.unconfirmed = choice;
        // The next thing to press must not take a tap that was meant for the square.
        return viewer.cooldown.begin();
      }
      if (move) return viewer.play(move);
      onLook(number);
      odds?.choose(number);
    };
    return (
      <li key={number} style={placeOf(cell)}>
        <button
          type="button"
          class={move || next ? "mj-target mj-glow" : "mj-target"}
          data-square={number}
          data-warned={warning ? true : undefined}
          aria-label={[...describe(viewer, number), chance, warning].filter(Boolean).join(", ")}
          aria-pressed={odds?.several ? odds.squares.includes(number) : undefined}
          tabIndex={move || number === tabStop % layout.cells.length ? 0 : -1}
          onClick={press}
          onFocus={() => {
            setTabStop(number);
            onLook(move || next || viewer.editors.onTap ? null : number);
          }}
          onBlur={() => onLook(null)}
          onKeyDown={(event) => {
            const turn = TURNS[event.key];
            const ring = event.currentTarget.closest("ol")?.querySelectorAll("button");
            if (turn && ring) ring[(number + turn + ring.length) % ring.length]?.focus();
            else if (event.key === "Escape") onLook(null);
            else return;
            event.preventDefault();
          }}
        >
          {warning && <NoMoney currency={viewer.board.currency} />}
        </button>
      </li>
    );
  });
  return (
    <ol class="mj-targets" aria-label="The board" start={0} data-choosing={choosing}>
      {targets}
    </ol>
  );
}

/** All that can be seen on a square, for those who cannot see it. */
function describe({ board, scene }: Viewer, number: number) {
  const square = board.squares[number];
  const owner = board.players[scene.owners[number] ?? -1]?.name;
  const built = buildingsAt(scene.buildings[number]) as ("house" | "hotel")[];
  const here = board.players.filter((_, seat) => {
    const player = scene.players[seat];
    return player?.square === number && !player.out;
  });
  return [
    square?.name,
    square?.tag,
    owner && `owned by ${owner}`,
    built[0] && `${built.length} ${board.words[built[0]]}${built[1] ? "s" : ""}`,
    scene.mortgaged.includes(number) && "mortgaged",
    ...here.map(({ name }) => `${name} is here`),
  ];
}
