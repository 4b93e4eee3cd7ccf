import type { ColumnRole, SheetGrid as Grid } from "../protocol";

const ROLES: Record<ColumnRole, string> = {
  die: "Die",
  total: "Total",
  count: "Count",
  group: "Group",
  ignored: "Ignored",
};

interface Props {
  grid: Grid;
  /** Without these, the grid cannot be changed. */
  onRole?: (column: number, role: ColumnRole) => void;
  onRow?: (row: number, counted: boolean) => void;
}

export function SheetGrid({ grid: { columns, rows }, onRole, onRow }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="mj-sheet-grid" tabIndex={0}>
      <table>
        {columns.length > 0 && (
          <thead>
            {onRole &&
              (Object.keys(ROLES) as ColumnRole[]).map((role) => (
                <tr key={role} class="mj-roles">
                  <th scope="row">{ROLES[role]}</th>
                  {columns.map((column, n) => (
                    <td key={n} data-role={column.role === role ? role : undefined}>
                      <button
                        type="button"
                        aria-label={`${column.name}: ${ROLES[role]}`}
                        aria-pressed={column.role === role}
                        onClick={() => onRole(n, role)}
                      />
                    </td>
                  ))}
                  <td />
                </tr>
              ))}
            <tr>
              {onRow && <td />}
              {columns.map(({ letter, role }, n) => (
                <th key={n} scope="col" data-role={role}>
                  {onRole ? letter : ROLES[role]}
                </th>
              ))}
              {onRow && <td />}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map(({ row, label, cells, counted, slips, note }) => (
            <tr key={row} data-counted={counted}>
              {onRow && (
                <th scope="row">
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`Count row ${label}`}
                      checked={counted}
                      onChange={() => onRow(row, !counted)}
                    />
                    {label}
                  </label>
                </th>
              )}
              {cells.map((cell, n) => (
                <td key={n} data-role={columns[n]?.role} data-slip={slips.includes(n)}>
                  {cell}
                </td>
              ))}
              {onRow && <td class="mj-row-note">{note}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
