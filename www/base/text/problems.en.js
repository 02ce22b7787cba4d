// The core's errors and notices, worded from their facts.

import { grouped } from "./names.js";

/** @import { Failure, Place, Remark, Side } from "../../core/types.js" */

const UNREAD = {
  yaml: "Block YAML, with one cell on each line, cannot be read. Write each row as [1, 0, 1].",
  computed: "A list repeated with *, such as [1]*3, is not worked out. Write it as [1, 1, 1].",
  binary: "This is a picture or another file that is not text. Paste the grids as text, or draw them.",
};
const DOUBTS = { limits: "is outside the judge's limits", answer: "does not give the stated answer" };

/** @param {{ swap: boolean }} notice */
const otherWay = ({ swap }) =>
  swap ? "with board and table swapped" : "with the grids paired the other way";

/** @param {Side} side */
const grid = (side) => (side === "board" ? "game_board" : "table");

/** @param {Place | undefined} place @param {string} sentence */
const at = (place, sentence) =>
  place ? `Line ${place.line}, column ${place.column}: ${sentence}` : sentence;

/** @param {Failure} error */
function cause(error) {
  const name = error.side ? grid(error.side) : "the grid";
  switch (error.code) {
    case "ragged-row":
      return `Row ${error.row} of ${name} has length ${error.found}, but the grid is ${error.expected} cells wide.`;
    case "bad-cell":
      return `Cell (${error.row},${error.col}) of ${name} is ${error.value}, but a cell must be 0 or 1.${/^(true|false)$/i.test(error.value) ? " Write 1 for TRUE and 0 for FALSE." : ""}`;
    case "bad-row":
      return `Row ${error.row} of ${name} is not an array.`;
    case "empty-grid":
      return `There are no cells in ${name}.`;
    case "missing-grid":
      return `${error.side ? `Could not find ${name}` : "Found no grid"}. A puzzle needs two grids of 0 and 1: game_board and table.`;
    case "unclosed":
      return "This bracket has no partner. The text may have been cut off.";
    case "ambiguous":
      return "It is not clear which grids belong together. Name them game_board and table, or remove the extra one.";
    case "unread-form":
      return UNREAD[error.form];
    case "bad-link":
      return "The puzzle in this link is damaged or cut short.";
    case "too-large":
      if (error.limit === "grid") return `A grid can be at most ${error.most}×${error.most}.`;
      if (error.limit === "text") return `The text is too long. The limit is ${error.most / 2 ** 20} MB.`;
      if (error.limit === "scraps")
        return `The text holds more than ${grouped(error.most)} arrays and rows that are too small for a 3×3 grid. Paste only the part with the puzzle.`;
      return `This run needs more than ${grouped(error.most)} ${error.limit}. The canonical strategy needs the fewest.`;
    case "bad-option":
      return `${error.name} cannot be ${error.value}. Use ${error.allowed}.`;
    case "out-of-range":
      return `${error.name} must be a whole number from 0 to ${error.most}.`;
  }
}

/** @param {any} error anything that was thrown */
export function failure(error) {
  const sentence = error?.code && cause(error);
  return sentence ? at(error.place, sentence) : String(error?.message ?? error);
}

/** @param {Remark} notice @returns {string} */
function remark(notice) {
  switch (notice.code) {
    case "not-square":
      return `${grid(notice.side)} is ${notice.rows}×${notice.cols}, but the judge's grids are square.`;
    case "sizes-differ":
      return "game_board and table differ in size, but the judge's grids are the same size.";
    case "side-out-of-range":
      return `${grid(notice.side)} is ${notice.rows}×${notice.cols}, but the judge's grids have 3 to 50 cells a side.`;
    case "shape-too-large":
      return `The ${notice.side === "board" ? "hole" : "piece"} at (${notice.at}) has ${notice.size} cells, but the judge's have at most 6.`;
    case "no-shape":
      return `${grid(notice.side)} has no ${notice.side === "board" ? "hole" : "piece"}, but the judge always gives one.`;
    case "broken-puzzle":
      return `A broken puzzle was skipped. ${failure(notice.error)}`;
    case "unused-grid":
      return "This grid has no partner, so it was skipped.";
    case "doubtful-pairing":
      return `As it was read, this puzzle ${DOUBTS[notice.doubt]}. It fits ${otherWay(notice)}.`;
    case "guessed-pairing":
      return `The text does not make clear which grid is which, so this is a guess. The answer differs ${otherWay(notice)}.`;
    case "grids-split":
      return `Nothing separates the grids here, so they were read as ${notice.size}×${notice.size} each.`;
  }
}

/** @param {Remark & { place?: Place }} notice */
export const notice = (notice) => at(notice.place, remark(notice));
