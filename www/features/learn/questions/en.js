// For each kind of question: what is asked, and the reply to a right answer and to this wrong one.

import { arrow, cellName as at, holeName, markName, pieceName, signed } from "../../../base/text/names.js";
import { firstDifference, minus } from "../parts/cells.js";
import { floodFault, sortFault } from "./verdict.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import * as Q from "./types.js" */

/** @param {Q.FloodQuestion} q @param {Cell} cell */
function floodWrong(q, cell) {
  const { current = cell } = q;
  const reasons = {
    outside: "is outside the grid. Check the bounds before reading a cell.",
    blank:
      q.side === "board" ? "is a wall (1). A hole is made of 0." : "is bare table (0). A piece is made of 1.",
    marked: "is marked already. Skipping marked cells is what stops a flood from going in circles.",
    far: `shares no edge with ${at(current)}. Only the four neighbours are tried.`,
    later: `is open too, but ${arrow(minus(q.right, current))} comes before ${arrow(minus(cell, current))} in the order.`,
    behind: "has to wait. A queue gives out the cell that went in first.",
    taken: "has been visited, and is no longer in the queue.",
    unqueued: "is not in the queue.",
  };
  return `${at(cell)} ${reasons[floodFault(q, cell)]}`;
}

/** @param {Q.FloodQuestion} q */
const looking = ({ current, right, order }) =>
  `at ${at(current ?? right)}, and looks ${order.map(arrow).join(" ")}`;

export default {
  /** @param {Q.FloodQuestion} q @param {Cell} cell */
  queue: (q, cell) => ({
    ask: `BFS is ${looking(q)}. Which cell joins the queue next?`,
    right: `${at(q.right)} is marked, and joins the back of the queue.`,
    wrong: floodWrong(q, cell),
  }),
  /** @param {Q.FloodQuestion} q @param {Cell} cell */
  take: (q, cell) => ({
    ask: "Which cell comes out of the queue next?",
    right: `${at(q.right)} went in first, so it comes out first.`,
    wrong: floodWrong(q, cell),
  }),
  /** @param {Q.FloodQuestion} q @param {Cell} cell */
  enter: (q, cell) => ({
    ask: `${q.steppedBack ? "After a dead end, DFS is back" : "DFS is"} ${looking(q)}. Which cell does it enter next?`,
    right: `${at(q.right)} is the first open neighbour, and DFS enters it at once.`,
    wrong: floodWrong(q, cell),
  }),
  /** @param {Q.ListQuestion} q */
  shift({ before, marks, index, origin, fromFirst, right }) {
    const least = `The least row is ${signed(origin[0])} and the least column is ${signed(origin[1])}`;
    const since = fromFirst ? `The first cell is ${at(origin)}` : least;
    return {
      ask: `Shift the shape until ${fromFirst ? "its first cell is at (0,0)" : "it touches row 0 and column 0"}. Where does ${markName(marks[index])} ${at(before[index])} land?`,
      right: `${since}, so ${at(before[index])} − ${at(origin)} = ${at(right)}.`,
      wrong: `${since}, so subtract ${at(origin)} from every cell.`,
    };
  },
  /** @param {Q.ListQuestion} q @param {Cell} cell */
  sort: (q, cell) => ({
    ask: `Sort by row, then by column. Which cell takes place ${q.index + 1}?`,
    right: `${at(q.right)} takes place ${q.index + 1}.`,
    wrong: {
      stranger: `${at(cell)} is not part of the shape.`,
      settled: `${at(cell)} has its place already.`,
      row: `Rows come first, and row ${signed(q.right[0])} still has a cell left.`,
      col: `The row is right, but a cell with a smaller column comes before ${at(cell)}.`,
    }[sortFault(q, cell)],
  }),
  /** @param {Q.ListQuestion} q */
  turn: ({ before, marks, index, right }) => ({
    ask: `One clockwise turn about (0,0), with no shift yet. Where does ${markName(marks[index])} ${at(before[index])} go?`,
    right: `(r,c) → (c,−r) takes ${at(before[index])} to ${at(right)}.`,
    wrong: `In (r,c) → (c,−r), the old column ${right[0]} is the new row. The old row ${before[index][0]} changes its sign, and is the new column.`,
  }),
  /** @param {Q.FitQuestion} q */
  fit({ hole, piece, miss }) {
    const ask = `Does piece ${pieceName(piece)}, as it lies now, fit hole ${holeName(hole)}?`;
    const fault =
      miss?.side === "board" ? "of the hole is left uncovered" : "of the piece sticks out of the hole";
    const reason = miss
      ? `Cell ${at(miss.at)} ${fault}.`
      : "Every entry is the same, so the piece covers the hole exactly.";
    return { ask, right: reason, wrong: reason };
  },
  /** @param {Q.GridQuestion} q */
  grid: ({ side, rows, cols, cell, right }) => ({
    ask: `The whole ${rows}×${cols} ${side ? "grid" : "matrix"} turns clockwise. Where does ${at(cell)} go?`,
    right: `(r,c) → (c, h−1−r) with height h = ${rows} takes ${at(cell)} to ${at(right)}.`,
    wrong: `Row ${cell[0]} becomes column ${rows} − 1 − ${cell[0]} = ${right[1]}, and the old column is the new row.`,
  }),
  /** @param {Q.KeyQuestion} q @param {number} turns */
  least({ forms, right }, turns) {
    const place = Math.max(0, firstDifference(forms[turns], forms[right]));
    return {
      ask: "Which of the four lists is the least? Compare them entry by entry, like words in a dictionary.",
      right:
        "This form is the key. However the shape lay at first, it has these four forms, and so this key.",
      wrong: `At entry ${place + 1} another list has ${at(forms[right][place])}, which comes before ${at(forms[turns][place])}.`,
    };
  },
  /** @param {Q.KeyQuestion} q */
  bin: ({ hole = 0, bins, right }) => ({
    ask: `Each bin shows its key. Which bin does hole ${holeName(hole)} look in?`,
    right: `The keys are equal. ${bins[right].count ? "The hole takes a piece from this bin." : "But the bin has run out, so the hole stays empty."}`,
    wrong: "None of the hole's four forms is that shape. Find the bin that matches the form marked “key”.",
  }),
};
