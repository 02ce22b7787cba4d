// Lists of cells, as drawing and wording need them.

import { cellName } from "../../../base/text/names.js";

/** @import { Cell } from "../../../core/types.js" */

/** Whether two cells, or two plain answers, are equal. @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => String(one) === String(other);

/** @type {(cells: Cell[], cell: Cell) => number} */
export const indexOf = (cells, cell) => cells.findIndex((other) => same(other, cell));

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, cell) => indexOf(cells, cell) >= 0;

/** The first place at which two lists differ, for pointing at. @type {(one: Cell[], other: Cell[]) => number} */
export const firstDifference = (one, other) => one.findIndex((cell, place) => !same(cell, other[place]));

/** @type {(one: Cell, other: Cell) => Cell} */
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];

/** @type {(one: Cell, other: Cell) => Cell} */
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];

/** @type {(cells: Cell[]) => string} */
export const listed = (cells) => cells.map(cellName).join(" ");

/** The form in which the core takes a list. @param {Cell[]} cells */
export const flat = (cells) => Uint8Array.from(cells.flat());

/** Every cell of a rectangle, row by row. @type {(rows: number, cols: number, corner?: Cell) => Cell[]} */
export const cellsIn = (rows, cols, corner = [0, 0]) =>
  Array.from({ length: rows * cols }, (_, index) => plus(corner, [Math.floor(index / cols), index % cols]));

/** Which of some shapes holds a cell, or −1. @type {(shapes: { cells: Cell[] }[], cell: Cell) => number} */
export const shapeAt = (shapes, cell) => shapes.findIndex(({ cells }) => has(cells, cell));

/** Leaves out the parts of a picture that a condition has turned off. @type {<T>(...items: (T | false | undefined)[]) => T[]} */
export const shown = (...items) => items.flatMap((item) => (item ? [item] : []));
