// Squared paper: a drawing in SVG, under a table that gives each cell a name and, if wanted, a button.

import { useState } from "preact/hooks";
import { at, cellsIn, has, plus, range, same, signed } from "../cells.js";
import { Squares, UNIT } from "./marks.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Cell } from "../../../core/types.js" */
/** @import { Span } from "../cells.js" */

/** Room for the row and column numbers, and for outlines that straddle the far edges. */
const [MARGIN, RIM] = [22, 3];

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };

/**
 * @typedef {object} Handlers
 * @property {(cell: Cell) => void} [onPick]
 * @property {(cell: Cell | undefined) => void} [onPoint] The mouse or the keyboard came to a cell, or left.
 * @property {(cell: Cell) => ((event: PointerEvent) => void) | undefined} [grip] What starts a drag there.
 */

/**
 * @param {Handlers & {
 *   span: Span, label: string, describe: (cell: Cell) => string | false | undefined, children: ComponentChildren
 * }} props
 */
export function Sheet({ span, label, children, ...cells }) {
  const [rows, cols] = [range(span.rows), range(span.cols)];
  const [left, top] = [cols[0] * UNIT, rows[0] * UNIT];
  const [width, height] = [cols, rows].map(({ length }) => length * UNIT + MARGIN + RIM);
  const inset = [MARGIN / height, RIM / width, RIM / height, MARGIN / width].map((part) => `${100 * part}%`);
  return (
    <div class="learn-sheet" style={{ "--across": width / UNIT, "--down": height / UNIT }}>
      <div class="learn-sheet-name" aria-hidden="true">
        {label}
      </div>
      <div class="learn-paper">
        <svg viewBox={`${left - MARGIN} ${top - MARGIN} ${width} ${height}`} aria-hidden="true">
          {cols.map((col) => (
            <text key={col} class="learn-axis" x={(col + 0.5) * UNIT} y={top - MARGIN / 2}>
              {signed(col)}
            </text>
          ))}
          {rows.map((row) => (
            <text key={row} class="learn-axis" x={left - MARGIN / 2} y={(row + 0.5) * UNIT}>
              {signed(row)}
            </text>
          ))}
          <Squares cells={cellsIn(span)} />
          {children}
        </svg>
        <div class="learn-cells" style={{ inset: inset.join(" ") }}>
          <Cells span={span} label={label} {...cells} />
        </div>
      </div>
    </div>
  );
}

/**
 * One tab stop, with the arrow keys moving inside it.
 * @param {Handlers & { span: Span, label: string, describe: (cell: Cell) => string | false | undefined }} props
 */
function Cells({ span, label, describe, onPick, onPoint, grip }) {
  const all = cellsIn(span);
  const [last, setLast] = useState(all[0]);
  const stop = has(all, last) ? last : all[0];
  const name = (/** @type {Cell} */ cell) => [at(cell), describe(cell)].filter(Boolean).join(" ");

  /** @type {(event: KeyboardEvent & { currentTarget: HTMLElement }, cell: Cell) => void} */
  function move(event, cell) {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = event.currentTarget
      .closest("table")
      ?.querySelector(`[data-cell="${plus(cell, ARROWS[event.key])}"]`);
    if (next instanceof HTMLElement) next.focus();
  }

  const button = (/** @type {Cell} */ cell) => (
    <button
      type="button"
      class={grip?.(cell) && "learn-grip"}
      data-cell={String(cell)}
      aria-label={name(cell)}
      tabIndex={same(cell, stop) ? 0 : -1}
      onClick={() => onPick?.(cell)}
      onKeyDown={(event) => move(event, cell)}
      onFocus={() => {
        setLast(cell);
        onPoint?.(cell);
      }}
      onBlur={() => onPoint?.(undefined)}
      onPointerEnter={() => onPoint?.(cell)}
      onPointerLeave={() => onPoint?.(undefined)}
      onPointerDown={grip?.(cell)}
    />
  );
  return (
    <table role={onPick ? "grid" : undefined} aria-label={label}>
      <tbody>
        {range(span.rows).map((row) => (
          <tr key={row}>
            {range(span.cols).map((col) => (
              <td key={col}>
                {onPick ? button([row, col]) : <span class="visually-hidden">{name([row, col])}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
