import { useState } from "preact/hooks";
import { Blocks } from "../blocks/Blocks";
import { Button } from "../controls/Button";
import type { EventGrid, Part } from "../protocol";
import { Die } from "../stage/Dice";
import type { Act, LabProps } from "./act";
import { useRoving } from "./roving";

const PARTS: [Part, string][] = [
  ["event", "Event"],
  ["given", "Given"],
];
const TOTALS_TO_A_ROW = 8;

export function EventBoard({ frame: { board, count }, act }: LabProps) {
  const [part, setPart] = useState<Part>("event");
  return (
    <section class="mj-events">
      <h3>{board.question}</h3>
      <Squares {...{ board, part, count }} onMark={(cell) => act("mark", { part, cell })} />
      <div class="mj-parts">
        {PARTS.map(([each, label]) => (
          <div key={each} data-part={each}>
            <button
              type="button"
              class="mj-button"
              aria-pressed={each === part}
              onClick={() => setPart(each)}
            >
              <i /> {label}
            </button>
            <Named
              {...{ board, label }}
              part={each}
              onName={(name) => {
                setPart(each);
                act("mark", { part: each, name });
              }}
            />
            <Clear {...{ board, label, act }} part={each} />
          </div>
        ))}
        <p>
          {part === "event"
            ? "A click on a square now changes the event."
            : "A click on a square now changes what is given. Only ringed squares count."}
        </p>
        <Facts board={board} />
      </div>
    </section>
  );
}

/** An event that is built a square at a time, with nothing given. */
export function EventSquares({ board, count, act }: { board: EventGrid; count: number; act: Act }) {
  const part = "event";
  return (
    <section class="mj-events">
      <h3>{board.question}</h3>
      <Squares {...{ board, count }} part={part} onMark={(cell) => act("mark", { part, cell })} />
      <div class="mj-parts">
        <Facts board={board} />
        <Clear {...{ board, act }} part={part} label="Event" />
      </div>
    </section>
  );
}

function Facts({ board }: { board: EventGrid }) {
  return (
    <div aria-live="polite">
      <Blocks blocks={[board.facts]} onPick={() => {}} />
    </div>
  );
}

interface PartProps {
  board: EventGrid;
  part: Part;
  label: string;
}

function Clear({ board, part, label, act }: PartProps & { act: Act }) {
  return (
    <Button
      label={`Clear: ${label}`}
      whyNot={!board[part].cells.length && "No squares are marked."}
      onPress={() => act("mark", { part })}
    >
      Clear
    </Button>
  );
}

function Named({ board, part, label, onName }: PartProps & { onName: (name: string) => void }) {
  const { cells, name } = board[part];
  const own = cells.length > 0 && name === null;
  return (
    <select
      aria-label={label}
      value={own ? "own" : (name ?? "")}
      onChange={(event) => onName(event.currentTarget.value)}
    >
      <option value="">nothing</option>
      <option value="own" hidden disabled>
        your squares
      </option>
      {board.names.map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface SquaresProps {
  board: EventGrid;
  part: Part;
  count: number;
  onMark: (cell: number) => void;
}

function Squares({ board: { sides, labels, event, given }, part, count, onMark }: SquaresProps) {
  const across = sides ?? (labels.length <= 6 ? 3 : TOTALS_TO_A_ROW);
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
  const roving = useRoving(labels.length, steps);
  const marked = { event: new Set(event.cells), given: new Set(given.cells) };
  const nameOf = (cell: number) =>
    sides
      ? `${Math.floor(cell / sides) + 1} and ${(cell % sides) + 1} make ${labels[cell]}`
      : `${labels[cell]}`;
  const edge = (face: number) => <Die key={`die ${face}`} face={face} sides={sides ?? 0} />;
  return (
    <fieldset
      class="mj-squares"
      aria-label={`Squares of ${part === "event" ? "the event" : "what is given"}`}
      data-paired={sides !== null}
      style={{ "--across": across + (sides ? 1 : 0) }}
    >
      {sides && (
        <>
          <small class="mj-first">First die</small>
          <small class="mj-second">Second die</small>
          <span />
          {Array.from({ length: sides }, (_, n) => edge(n + 1))}
        </>
      )}
      {labels.map((label, cell) => [
        sides && cell % sides === 0 && edge(cell / sides + 1),
        <button
          key={cell}
          type="button"
          aria-label={nameOf(cell)}
          aria-pressed={marked[part].has(cell)}
          data-event={marked.event.has(cell)}
          data-given={marked.given.size ? marked.given.has(cell) : undefined}
          onClick={() => onMark(cell)}
          {...roving(cell)}
        >
          {count === 1 && labels.length <= 6 ? <Die face={label} sides={6} /> : label}
        </button>,
      ])}
    </fieldset>
  );
}
