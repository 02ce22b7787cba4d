/** @import { ComponentChild } from "preact" */

/**
 * A small table beside a picture.
 * @param {{ names: string[], rows: ComponentChild[][], lit?: number, litColumn?: number }} props
 * `lit` is a row, and `litColumn` narrows it to one entry.
 */
export function Columns({ names, rows, lit, litColumn }) {
  return (
    <table class="learn-table">
      <thead>
        <tr>
          {names.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr class={index === lit && litColumn === undefined ? "learn-lit" : undefined}>
            {row.map((entry, column) => (
              <td class={index === lit && column === litColumn ? "learn-lit" : undefined}>{entry}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
