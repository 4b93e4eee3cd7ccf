import { useContext, useState } from "preact/hooks";
import { Here } from "../charts/Lines";
import { Button } from "../controls/Button";
import type { Cell, Pick, Rows } from "../protocol";

const textOf = (cell: Cell) =>
  Array.isArray(cell) ? cell[0] : cell.toLocaleString("en-US").replace(/^-(?=\d)/, "\u2212");

interface Props {
  table: Rows;
  title: string;
  onPick: (pick: Pick) => void;
}

export function DataTable({ table, title, onPick }: Props) {
  const { columns, rows, foot, picks, faint, atOnce = Infinity } = table;
  const [shown, setShown] = useState(atOnce);
  const here = useContext(Here);
  const kinds = columns.map((_, n) => (typeof rows[0]?.[n] === "string" ? "" : "mj-number"));
  const line = (row: Cell[], pick?: Pick | null) =>
    row.map((cell, n) => (
      <td key={n} class={kinds[n]}>
        {pick && n === 0 ? <Button onPress={() => {}}>{textOf(cell)}</Button> : textOf(cell)}
      </td>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="mj-data" tabIndex={0} aria-label={`Table: ${title}`}>
      <table>
        <thead>
          <tr>
            {columns.map((name, n) => (
              <th key={n} class={kinds[n]} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, n) => {
            const pick = picks?.[n];
            // The whole row takes a click. Its button, whose click comes here too, takes a key.
            return (
              <tr
                key={n}
                class={pick ? "mj-pick" : ""}
                data-faint={faint?.[n]}
                aria-current={pick && "node" in pick ? pick.node === here : undefined}
                onClick={() => pick && onPick(pick)}
              >
                {line(row, pick)}
              </tr>
            );
          })}
        </tbody>
        {foot && (
          <tfoot>
            <tr>{line(foot)}</tr>
          </tfoot>
        )}
      </table>
      {rows.length > shown && (
        <Button class="mj-told" repeats onPress={() => setShown(4 * shown)}>
          Show more…
        </Button>
      )}
    </section>
  );
}
