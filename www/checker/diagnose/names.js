// How readings and findings name things, in both languages.

/** @import { Cell, Side } from "../../core/types.js" */

/** @param {number} index @returns {string} */
const letters = (index) =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

/** Holes have letters, and pieces numbers. @param {{ side: Side, index: number }} shape */
export const nameOf = ({ side, index }) => (side === "board" ? letters(index) : String(index + 1));

/** @param {Cell[]} cells */
export const listOf = (cells) =>
  cells
    .slice(0, 4)
    .map(([row, col]) => `(${row},${col})`)
    .join(" ") + (cells.length > 4 ? " …" : "");
