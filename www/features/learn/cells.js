// Lists of cells, as drawing and wording need them.

import { cellName } from "../../base/text/names.js";

/** @import { Cell } from "../../core/types.js" */
/** @typedef {{ rows: [number, number], cols: [number, number] }} Span First and last, both included. */

/** Whether two cells, two lists of cells or two plain answers are equal. */
export const same = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
  String(one) === String(other);

/** @type {(cells: Cell[], cell: Cell) => number} */
export const indexOf = (cells, cell) => cells.findIndex((other) => same(other, cell));

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, cell) => indexOf(cells, cell) >= 0;

/**
 * The first place at which two lists differ, for pointing at.
 * @param {Cell[]} one
 * @param {Cell[]} other
 */
export const firstDifference = (one, other) => one.findIndex((cell, place) => !same(cell, other[place]));

/** @type {(one: Cell, other: Cell) => Cell} */
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];

/** @type {(one: Cell, other: Cell) => Cell} */
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];

/** @type {(number: number) => string} */
export const signed = (number) => String(number).replace("-", "−");

export const at = cellName;

/** @type {(cells: Cell[]) => string} */
export const listed = (cells) => cells.map(at).join(" ");

/** The letter that follows a cell through its moves. */
export const letter = (/** @type {number} */ index) => String.fromCharCode(97 + index);

/** The form in which the core takes a list. */
export const flat = (/** @type {Cell[]} */ cells) => Uint8Array.from(cells.flat());

/** @type {(span: [number, number]) => number[]} */
export const range = ([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @type {(cells: Cell[]) => Span} */
export function spanOf(cells) {
  const [rows, cols] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  return { rows: [Math.min(...rows), Math.max(...rows)], cols: [Math.min(...cols), Math.max(...cols)] };
}

/** @type {(rows: number, cols?: number) => Span} */
export const gridSpan = (rows, cols = rows) => ({ rows: [0, rows - 1], cols: [0, cols - 1] });

/** @type {(span: Span) => Cell[]} */
export const cellsIn = ({ rows, cols }) =>
  range(rows).flatMap((row) => range(cols).map((col) => /** @type {Cell} */ ([row, col])));
