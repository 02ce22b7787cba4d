// What a pasted text or a file holds: puzzles, a solution, or a problem.

import { checkSize, decodeText } from "../../core/decode.js";
import { core, loadCore } from "../../core/wasm.js";
import { recoverFrom } from "./recovery.js";

/** @import { Notice, Origin, Puzzle } from "../../core/types.js" */

/**
 * @typedef {object} Reading
 * @property {string} text
 * @property {Puzzle[]} puzzles
 * @property {Origin[]} origins
 * @property {Notice[]} notices About the text. The page says for itself which limits a puzzle leaves.
 * @property {number} chosen The index of the puzzle in use.
 * @property {boolean} isSolution
 * @property {any} [error]
 */

const ABOUT_TEXT = ["broken-puzzle", "unused-grid", "grids-split", "doubtful-pairing", "guessed-pairing"];
const DEFINES_SOLUTION =
  /\b(?:def|function|func?|fn|int|long) +solution *\(|\bsolution *= *(?:\(|function|lambda)/;

/** A text box takes seconds to lay out more characters than this, so such a text is read before it is shown. */
export const SLOW_TO_SHOW = 2_000_000;

/** @type {Reading} */
export const NOTHING = { text: "", puzzles: [], origins: [], notices: [], chosen: 0, isSolution: false };

/**
 * @param {string} text
 * @returns {Promise<Reading>}
 */
export async function readText(text) {
  // The parser counts its columns in composed characters.
  const reading = { ...NOTHING, text: text.normalize(), isSolution: DEFINES_SOLUTION.test(text) };
  try {
    // The parser is not part of the first view.
    await loadCore();
  } catch {
    return { ...reading, error: { code: "load-failed" } };
  }
  try {
    const { puzzles, origins, notices } = core().parse(text);
    const chosen = Math.max(
      0,
      origins.findIndex((origin) => !origin.commented),
    );
    return {
      ...reading,
      puzzles,
      origins,
      chosen,
      notices: notices.filter(({ code }) => ABOUT_TEXT.includes(code)),
    };
  } catch (/** @type {any} */ error) {
    if (recoverFrom(error)) return { ...reading, error: { code: "crashed" } };
    if (error.form === "binary" || (error.code === "too-large" && text.length > SLOW_TO_SHOW)) {
      return { ...NOTHING, error: { ...error, place: undefined } };
    }
    // A solution need not come with a puzzle.
    return reading.isSolution && error.code === "missing-grid" ? reading : { ...reading, error };
  }
}

/**
 * The text read the other way, wherever a notice offers one.
 * @param {Reading} reading
 * @returns {Reading}
 */
export const otherReading = (reading) => ({
  ...reading,
  puzzles: reading.puzzles.map((puzzle, index) => reading.origins[index].other ?? puzzle),
  notices: reading.notices.filter((notice) => !("swap" in notice)),
  chosen: Math.max(0, reading.chosen),
});

/** @param {File} file */
export async function readFile(file) {
  // A photo is often too large as well, which is not what is wrong with it.
  if (file.type.startsWith("image/")) return { ...NOTHING, error: { code: "unread-form", form: "binary" } };
  try {
    checkSize(file.size);
    return readText(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch (/** @type {any} */ error) {
    return { ...NOTHING, error: error.code === "too-large" ? error : { code: "unreadable" } };
  }
}
