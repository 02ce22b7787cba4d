// The pieces that the state pane's rows are made of. A long list shows a window, and counts the rest.

import { cellName } from "../../base/text/names.js";

/** @import { Cell, Side, Subject } from "../../core/types.js" */

/**
 * @typedef {object} Entry
 * @property {string} [text]
 * @property {{ side: Side, id: number, text: string }} [name] A shape's name, drawn in its colour.
 * @property {{ side: Side, cell: Cell }} [place] The cell that this entry stands for.
 * @property {"current" | "miss"} [stress]
 * @property {Cell[]} [picture] A shape to draw small.
 */

/**
 * @typedef {object} Variable
 * @property {string} name As the Python listing spells it.
 * @property {Entry[]} entries
 * @property {"[]" | "{}"} [brackets] None for a single value.
 * @property {number} [before] How many entries are left out at the front.
 * @property {number} [after] And how many at the back.
 */

const MOST_ENTRIES = 12;

/**
 * @param {string} name
 * @param {Entry | number} value
 * @returns {Variable}
 */
export const single = (name, value) => ({
  name,
  entries: [typeof value === "number" ? { text: String(value) } : value],
});

/**
 * @param {string} name
 * @param {number} length
 * @param {(index: number) => Entry} entryAt Is asked only for the entries that show.
 * @param {number} [focus] An index that must show.
 * @returns {Variable}
 */
export function list(name, length, entryAt, focus = 0) {
  const shown = Math.min(length, MOST_ENTRIES);
  const before = Math.max(0, Math.min(focus - MOST_ENTRIES / 2, length - shown));
  const entries = Array.from({ length: shown }, (_, index) => entryAt(before + index));
  return { name, entries, brackets: "[]", before, after: length - shown - before };
}

/**
 * @param {Side} side
 * @param {Cell} cell
 * @param {Cell} [place] Where it is on the grid, if it has been shifted or turned.
 * @returns {Entry}
 */
export const coordinate = (side, cell, place = cell) => ({
  text: cellName(cell),
  place: { side, cell: place },
});

/**
 * Where each cell of a shifted and turned list lies on its grid. This only traces entries back for pointing.
 * @param {Cell[]} cells
 * @param {Subject} subject
 * @param {number} turns Under `flip`, try 4 is the mirroring.
 * @returns {Cell[]}
 */
function placesOf(cells, { low }, turns) {
  let places = cells;
  for (let turn = turns; turn > 0; turn--) places = places.map(([r, c]) => (turn === 4 ? [r, -c] : [-c, r]));
  const top = Math.min(...places.map(([r]) => r));
  const left = Math.min(...places.map(([, c]) => c));
  return places.map(([r, c]) => [r - top + low[0], c - left + low[1]]);
}

/**
 * A shape's list of cells. The frame leaves out a very large one, which is then only counted.
 * @param {string} name
 * @param {Side} side
 * @param {Subject} subject
 * @param {Cell[]} cells
 */
export function shapeList(name, side, subject, cells, turns = 0) {
  const places = placesOf(cells, subject, turns);
  const variable = list(name, cells.length, (index) => coordinate(side, cells[index], places[index]));
  return cells.length > 0 ? variable : { ...variable, after: subject.size };
}
