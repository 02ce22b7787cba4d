/** @import { ComponentChild } from "preact" */

/**
 * A small table beside a picture.
 * @param {{ names: string[], rows: ComponentChild[][], lit?: number }} props
 */
export function Columns({ names, rows, lit }) {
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
          <tr class={index === lit ? "learn-lit" : undefined}>
            {row.map((entry) => (
              <td>{entry}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
