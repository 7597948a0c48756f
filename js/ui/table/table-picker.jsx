// A user's table, with a tick for each row and column that is used.

import { tr, trIn } from "../../messages.js";

/**
 * @param {object} props
 * @param {Py.TableRow[]} props.rows
 * @param {number[]} props.columns those that are used
 * @param {(line: number, isUsed: boolean) => void} props.onRow
 * @param {(columns: number[]) => void} props.onColumns in the order in which they were ticked
 */
export function TablePicker({ rows, columns, onRow, onColumns }) {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? [at] : [])));
  const all = [...new Set(filled)].sort((a, b) => a - b);
  /** @param {number} at */
  const toggle = (at) =>
    onColumns(columns.includes(at) ? columns.filter((each) => each !== at) : [...columns, at]);
  return (
    <div class="table-picker">
      <table aria-label={tr("Rows and columns to use")}>
        <thead>
          <tr>
            <th scope="col">{trIn("table", "Row")}</th>
            {all.map((at) => (
              <th key={at} scope="col">
                <label class="switch">
                  <input
                    type="checkbox"
                    checked={columns.includes(at)}
                    onChange={() => toggle(at)}
                  />
                  {tr("Column {number}", { number: at + 1 })}
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells, used }) => (
            <tr key={line}>
              <th scope="row">
                <label class="switch">
                  <input
                    type="checkbox"
                    aria-label={tr("Row {number}", { number: line })}
                    checked={used}
                    onChange={() => onRow(line, !used)}
                  />
                  <span>{line}</span>
                </label>
              </th>
              {all.map((at) => (
                <td key={at} class={used && columns.includes(at) ? "used" : ""} dir="auto">
                  {cells[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
