// Names that are the same in every language.

/**
 * A, B … Z, AA, AB …, as a spreadsheet names its columns.
 * @param {number} id
 * @returns {string}
 */
export function holeName(id) {
  return (id >= 26 ? holeName(Math.floor(id / 26) - 1) : "") + String.fromCharCode(65 + (id % 26));
}

/** A count with commas, as both languages write it. The first `toLocaleString` stalls playback. @param {number} count */
export const grouped = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {number} id */
export const pieceName = (id) => String(id + 1);

/** @param {readonly number[]} cell */
export const cellName = ([row, col]) => `(${row},${col})`.replaceAll("-", "−");

/** @param {readonly number[]} step One step up, right, down or left. */
export const arrow = ([row, col]) => (row ? (row < 0 ? "↑" : "↓") : col < 0 ? "←" : "→");

/** The number that `rotate-table` writes on a shape's cells. @param {number} id */
export const label = (id) => id + 2;

/** The marks that cells wear, so that one can be followed through a turn and a sort. */
export const MARKS = "■▲◆★●▼";

/** A shape with more cells than there are marks numbers the rest. @param {number} mark */
export const markName = (mark) => MARKS[mark] ?? String(mark + 1);

/** A number with a true minus sign. @param {number} value */
export const signed = (value) => String(value).replace("-", "−");
