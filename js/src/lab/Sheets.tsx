import { Button } from "../controls/Button";
import { Choice } from "../controls/fields";
import type { ClassResults, SheetCounts, ShownSheet } from "../protocol";
import type { Act } from "./act";
import { SheetGrid } from "./SheetGrid";

interface Props {
  results: ClassResults;
  act: Act;
  /** So that the sheets stay on show once nothing in them wants checking. */
  onUse: () => void;
}

/** How each paste or file was read, for the teacher to check and correct. */
export function Sheets({ results: { sheets, shown }, act, onUse }: Props) {
  const { number: sheet, grid, page, counted, removed } = shown;
  const turnTo = (first: number | null) => first !== null && act("sheet", { sheet, first });
  return (
    <section class="mj-sheets" onPointerDownCapture={onUse} onKeyDownCapture={onUse}>
      <h3>{shown.question ? "This sheet is not counted yet" : "Was it read correctly?"}</h3>
      <div class="mj-sheet-tools">
        <Choice
          label="Sheet"
          quiet
          choices={sheets.map((name, n) => [`${n}`, name])}
          value={`${sheet}`}
          onChange={(chosen) => act("sheet", { sheet: Number(chosen), first: 0 })}
        />
        {grid.columns.length > 0 && !removed && (
          <Button onPress={() => act("swap", sheet)}>Swap rows and columns</Button>
        )}
        <Button onPress={() => act(removed ? "putBack" : "remove", sheet)}>
          {removed ? "Put back" : "Remove"}
        </Button>
      </div>
      <Question shown={shown} act={act} />
      {grid.rows.length > 0 && (
        <SheetGrid
          key={`${sheet} ${page?.text}`}
          grid={grid}
          onRole={removed ? undefined : (column, role) => act("role", { sheet, column, role })}
          onRow={removed ? undefined : (row, counted) => act("row", { sheet, row, counted })}
        />
      )}
      {page && (
        <div class="mj-sheet-tools">
          <span>{page.text}</span>
          <Button
            whyNot={page.earlier === null && "These are the first rows."}
            onPress={() => turnTo(page.earlier)}
          >
            Earlier
          </Button>
          <Button
            whyNot={page.later === null && "These are the last rows."}
            onPress={() => turnTo(page.later)}
          >
            Later
          </Button>
        </div>
      )}
      {counted && (
        <div role="status">
          <Counts {...counted} />
        </div>
      )}
    </section>
  );
}

function Question({ shown, act }: { shown: ShownSheet; act: Act }) {
  const { number: sheet, question, answers, copyOf, answersForName, removed } = shown;
  if (removed) return <p role="status">This sheet was removed, so its rolls are not counted.</p>;
  if (copyOf) {
    return (
      <div class="mj-doubt" role="alert">
        <p>Is this another version of {copyOf}, or other people's rolls?</p>
        <div class="mj-readings">
          <Button onPress={() => act("copy", { sheet, replaces: true })}>
            Newer: count only this one
          </Button>
          <Button onPress={() => act("remove", sheet)}>Older: remove this one</Button>
          <Button onPress={() => act("copy", { sheet, replaces: false })}>
            Other rolls: count {answersForName ? "all files of this name" : "both"}
          </Button>
        </div>
      </div>
    );
  }
  if (!question) return null;
  return (
    <div class="mj-doubt" role="alert">
      <b>{question}</b>
      <div class="mj-readings">
        {answers.map(({ label, note, suggested, ...counted }, answer) => (
          <div key={answer}>
            <Button
              class={suggested ? "mj-suggested" : ""}
              onPress={() => act("settle", { sheet, answer })}
            >
              {label}
              {suggested && ", as last time"}
            </Button>
            <Counts {...counted} summary={note ? `${counted.summary}; ${note}` : counted.summary} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Counts({ summary, counts }: SheetCounts) {
  return (
    <div class="mj-sheet-counts">
      <b>{summary}</b>
      {counts.map(([total, count]) => (
        <span key={total}>
          <i>{total}</i> ×{count.toLocaleString("en-US")}
        </span>
      ))}
    </div>
  );
}
