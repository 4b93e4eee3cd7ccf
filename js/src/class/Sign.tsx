import type { ComponentChildren } from "preact";
import type { AnswerState } from "../protocol";

export const STATES: Record<AnswerState, string> = {
  right: "Right",
  rightAfterTries: "Right after tries",
  wrong: "Wrong",
  unreadable: "Could not be read",
  unchecked: "Typed, not checked",
  notYet: "Not yet",
  written: "Written",
  unmarked: "Not marked",
};

const DISC = "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0";
const TICK = "M7.5 12.5l3 3 6-7";

/** An outline and a mark inside it, so that no state is known by its colour alone. */
const SHAPES: Record<AnswerState, [outline: string, mark: string]> = {
  right: [DISC, TICK],
  rightAfterTries: ["M12 1l11 11-11 11L1 12z", "M8.3 12.3l2.6 2.6 4.8-5.4"],
  wrong: ["M3 3h18v18H3z", "M8 8l8 8M16 8l-8 8"],
  unreadable: ["M12 2l11 19H1z", "M12 9.5v4M12 17.3v.1"],
  unchecked: ["M7 6h10a6 6 0 0 1 0 12H7A6 6 0 0 1 7 6z", "M7 12h.1M12 12h.1M17 12h.1"],
  notYet: ["M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0", ""],
  written: ["M2 4h20v14H11l-5 4v-4H2z", "M7 9h10M7 13h6"],
  unmarked: ["M7 3h10l5 9-5 9H7l-5-9z", "M8 12h8"],
};

/** It is `quiet` where its meaning is written beside it. */
export function Sign({ state, quiet }: { state: AnswerState; quiet?: boolean }) {
  const [outline, mark] = SHAPES[state];
  return (
    <svg class="mj-state" data-state={state} viewBox="0 0 24 24" role="img" aria-hidden={quiet}>
      <title>{STATES[state]}</title>
      <path d={outline} />
      <path d={mark} />
    </svg>
  );
}

interface LegendProps {
  counts: [AnswerState, number?][];
  children?: ComponentChildren;
}

export function Legend({ counts, children }: LegendProps) {
  return (
    <p class="mj-class-legend">
      {counts.map(([state, count]) => (
        <span key={state}>
          <Sign state={state} quiet /> {count !== undefined && <b>{count}</b>} {STATES[state]}
        </span>
      ))}
      {children}
    </p>
  );
}
