import { someOf } from "../controls/words";
import type { AnswerState, ClassGrid, GridRow, LiveFrame, Whereabouts } from "../protocol";
import { Legend, Sign, STATES } from "./Sign";

const [NAME, GAP, SHORTEST] = [116, 24, 10];
const MOST_NAMED = 12;
const ALWAYS: AnswerState[] = ["right", "rightAfterTries", "wrong", "notYet"];

interface Props {
  grid: ClassGrid;
  live?: LiveFrame;
  width: number;
  onOpen: (pupil: string) => void;
}

/** It is cut into tables side by side, so that a whole class fits a projector. */
export function Grid({ grid: { columns, rows }, live, width, onOpen }: Props) {
  const [cells, cell] = live ? [columns.length + 1, 40] : [columns.length, 44];
  const fit = Math.max(1, Math.floor((width + GAP) / (NAME + cell * cells + GAP)));
  const tables = Math.min(fit, Math.ceil(rows.length / SHORTEST));
  const each = Math.ceil(rows.length / tables);
  const used = new Set([
    ...ALWAYS,
    ...rows.flatMap(({ cells }) => cells.map(({ state }) => state)),
  ]);
  const states = (Object.keys(STATES) as AnswerState[]).filter((state) => used.has(state));
  return (
    <>
      {columns.length > 0 && (
        <Stuck names={rows.filter(({ stuck }) => stuck).map(({ name }) => name)} />
      )}
      <div
        class="mj-class-grid"
        style={{ "--tables": tables, "--cells": cells, "--cell": `${cell}px` }}
      >
        {Array.from({ length: tables }, (_, n) => (
          <table key={n} aria-label={`Pupils and their answers, part ${n + 1} of ${tables}`}>
            <thead>
              <tr>
                <th scope="col">Pupil</th>
                {live && (
                  <th scope="col" class="mj-class-at">
                    Step
                  </th>
                )}
                {columns.map(({ label, title }) => (
                  <th key={label} scope="col" title={title}>
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(n * each, (n + 1) * each).map((row) => (
                <Row
                  key={row.pupil}
                  row={row}
                  at={live && (live.pupils[row.pupil] ?? null)}
                  onOpen={onOpen}
                />
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <Legend counts={states.map((state) => [state])}>
        {live && (
          <span>
            <b class="mj-class-step" data-here="false" aria-hidden="true">
              1
            </b>{" "}
            Not connected
          </span>
        )}
      </Legend>
    </>
  );
}

function Stuck({ names }: { names: string[] }) {
  return (
    <p class="mj-class-stuck" data-any={names.length > 0}>
      <b>{names.length ? "Stuck after three tries:" : "Nobody is stuck after three tries."}</b>{" "}
      {someOf(names, MOST_NAMED)}
    </p>
  );
}

interface RowProps {
  row: GridRow;
  /** In a live class. It is null for one whose work was handed in. */
  at?: Whereabouts | null;
  onOpen: Props["onOpen"];
}

function Row({ row, at, onOpen }: RowProps) {
  // The whole row takes a click. Its button, whose click comes here too, takes a key.
  return (
    <tr data-stuck={row.stuck} data-here={at?.here} onClick={() => onOpen(row.pupil)}>
      <th scope="row">
        <button type="button" data-pupil={row.pupil}>
          <bdi>{row.name}</bdi>
          {row.flagged && <i role="img" aria-label="See the note" title="See the note" />}
        </button>
      </th>
      {at !== undefined && (
        <td>
          {at && (
            <b class="mj-class-step" data-here={at.here}>
              {at.step === null ? "–" : at.step + 1}
              {!at.here && <span class="mj-unseen">, not connected</span>}
            </b>
          )}
        </td>
      )}
      {row.cells.map(({ state, tries }, n) => (
        <td key={n}>
          <Sign state={state} />
          {tries > 1 && (
            <small>
              {tries}
              <span class="mj-unseen"> tries</span>
            </small>
          )}
        </td>
      ))}
    </tr>
  );
}
