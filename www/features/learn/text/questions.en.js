import { holeName, pieceName } from "../../../base/text/names.js";
import { at, firstDifference, letter, minus, signed } from "../cells.js";
import { floodFault, sortFault } from "../questions/verdict.js";

/** @import { Cell } from "../../../core/types.js" */
/** @import * as Q from "../questions/types.js" */

/** @type {(direction: Cell) => string} */
const direction = ([row, col]) => (row ? (row < 0 ? "up" : "down") : col < 0 ? "left" : "right");
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(q: Q.FloodQuestion, cell: Cell) => string} */
function floodWrong(q, cell) {
  const way = (/** @type {Cell} */ to) => direction(minus(to, q.current ?? to));
  const reasons = {
    outside: "is outside the grid. Check the bounds before reading a cell.",
    blank:
      q.side === "board" ? "is a wall (1). A hole is made of 0." : "is bare table (0). A piece is made of 1.",
    marked: "is marked already. Skipping marked cells is what stops a flood from going in circles.",
    far: `shares no edge with ${at(q.current ?? cell)}. Only the four neighbours are tried.`,
    later: `is open too, but “${way(q.right)}” comes before “${way(cell)}” in the order.`,
    behind: "has to wait. A queue gives out the cell that went in first.",
    taken: "has been visited, and is no longer in the queue.",
    unqueued: "is not in the queue.",
  };
  return `${at(cell)} ${reasons[floodFault(q, cell)]}`;
}

/** @type {(q: Q.FitQuestion) => string} */
function fitReason({ matched, miss, holeCells, pieceCells }) {
  if (!miss) return "Every entry is the same, so the piece covers the hole exactly.";
  const out = `The piece's cell ${at(miss)} sticks out of the hole.`;
  if (matched === undefined) return out;
  return `Entry ${matched + 1} differs: ${at(holeCells[matched])} ≠ ${at(pieceCells[matched])}. ${out}`;
}

/** @type {(q: Q.ListQuestion) => string} */
const subtracted = ({ fromFirst, origin }) =>
  fromFirst
    ? `The first cell is ${at(origin)}`
    : `The least row is ${signed(origin[0])} and the least column is ${signed(origin[1])}`;

export default {
  cell: {
    wall: "wall",
    empty: "empty",
    waiting: "marked and waiting",
    visited: "visited",
    hole: "hole found earlier",
    current: "current cell",
    shape: "part of a shape",
  },
  direction,
  order: "Neighbour order",
  queue: "Queue, front first",
  stack: "Stack, top last",
  collected: "Cells collected",
  nothing: "none",
  paper: "Shape",
  cellHeading: "Cell",
  shifted: "Shifted",
  place: "Place",
  asFound: "As found",
  sorted: "Sorted",
  comparison: "Comparison",
  turnedCopy: "Turned clockwise",
  key: "key",
  fits: "It fits",
  fitsNot: "It doesn't fit",
  chooseCell: "Answer by choosing a cell on the picture.",
  predict: "Predict",
  skip: "Skip",
  goOn: "Go on",
  verdict: { right: "Right.", wrong: "Not quite." },
  hole: (/** @type {number} */ id) => `Hole ${holeName(id)}`,
  piece: (/** @type {number} */ id) => `Piece ${pieceName(id)}`,
  turns: (/** @type {number} */ turns) => counted(turns, "turn"),
  inBin: (/** @type {number} */ count) => counted(count, "piece"),
  questions: {
    queue: {
      ask: (/** @type {Q.FloodQuestion} */ q) =>
        `BFS is at ${at(q.current ?? q.right)}. Which cell joins the queue next?`,
      right: (/** @type {Q.FloodQuestion} */ q) =>
        `${at(q.right)} is marked, and joins the back of the queue.`,
      wrong: floodWrong,
    },
    take: {
      ask: () => "Which cell comes out of the queue next?",
      right: (/** @type {Q.FloodQuestion} */ q) => `${at(q.right)} went in first, so it comes out first.`,
      wrong: floodWrong,
    },
    enter: {
      ask: (/** @type {Q.FloodQuestion} */ q) =>
        `${q.steppedBack ? "After a dead end, DFS is back" : "DFS is"} at ${at(q.current ?? q.right)}. Which cell does it enter next?`,
      right: (/** @type {Q.FloodQuestion} */ q) =>
        `${at(q.right)} is the first open neighbour, and DFS enters it at once.`,
      wrong: floodWrong,
    },
    shift: {
      ask: (/** @type {Q.ListQuestion} */ q) =>
        `The shape shifts until ${q.fromFirst ? "its first cell, a, is at (0,0)" : "its top is row 0 and its left is column 0"}. Where does cell ${letter(q.index)} ${at(q.before[q.index])} land?`,
      right: (/** @type {Q.ListQuestion} */ q) =>
        `${subtracted(q)}, so ${at(q.before[q.index])} − ${at(q.origin)} = ${at(q.right)}.`,
      wrong: (/** @type {Q.ListQuestion} */ q) =>
        `${subtracted(q)}, so subtract ${at(q.origin)} from every cell.`,
    },
    sort: {
      ask: (/** @type {Q.ListQuestion} */ q) =>
        `Sort by row, then by column. Which cell takes place ${q.index + 1}?`,
      right: (/** @type {Q.ListQuestion} */ q) => `${at(q.right)} takes place ${q.index + 1}.`,
      wrong: (/** @type {Q.ListQuestion} */ q, /** @type {Cell} */ cell) =>
        ({
          stranger: `${at(cell)} is not part of the shape.`,
          settled: `${at(cell)} has its place already.`,
          row: `Rows come first, and row ${signed(q.right[0])} still has a cell left.`,
          col: `The row is right, but a cell with a smaller column comes before ${at(cell)}.`,
        })[sortFault(q, cell)],
    },
    turn: {
      ask: (/** @type {Q.ListQuestion} */ q) =>
        `One clockwise turn about (0,0), with no shift yet. Where does cell ${letter(q.index)} ${at(q.before[q.index])} go?`,
      right: (/** @type {Q.ListQuestion} */ q) =>
        `(r,c) → (c,−r) takes ${at(q.before[q.index])} to ${at(q.right)}.`,
      wrong: (/** @type {Q.ListQuestion} */ q) =>
        `In (r,c) → (c,−r), the old column ${signed(q.right[0])} is the new row. The old row ${signed(q.before[q.index][0])} changes its sign, and is the new column.`,
    },
    fit: {
      ask: (/** @type {Q.FitQuestion} */ q) =>
        `Does piece ${pieceName(q.piece)}, as it lies now, fit hole ${holeName(q.hole)}?`,
      right: fitReason,
      wrong: fitReason,
    },
    grid: {
      ask: (/** @type {Q.GridQuestion} */ q) =>
        `The whole ${q.rows}×${q.cols} grid turns clockwise. Where does ${at(q.cell)} go?`,
      right: (/** @type {Q.GridQuestion} */ q) =>
        `(r,c) → (c, N−1−r) with N = ${q.rows} takes ${at(q.cell)} to ${at(q.right)}.`,
      wrong: (/** @type {Q.GridQuestion} */ q) =>
        `Row ${q.cell[0]} becomes column ${q.rows} − 1 − ${q.cell[0]} = ${q.right[1]}, and the old column is the new row.`,
    },
    least: {
      ask: () =>
        "Which of the four lists is the least? Compare them entry by entry, like words in a dictionary.",
      right: () =>
        "This form is the key. However the shape lay at first, it has these four forms, and so this key.",
      wrong: (/** @type {Q.LeastQuestion} */ { forms, right }, /** @type {number} */ turns) => {
        const place = firstDifference(forms[turns], forms[right]);
        return `At entry ${place + 1} another list has ${at(forms[right][place])}, which comes before ${at(forms[turns][place])}.`;
      },
    },
    bin: {
      ask: (/** @type {Q.BinQuestion} */ q) =>
        `Each bin shows its key. Which bin does hole ${holeName(q.hole)} look in?`,
      right: (/** @type {Q.BinQuestion} */ q) =>
        `The keys are equal. ${q.bins[q.right].count ? "The hole takes a piece from this bin." : "But the bin has run out, so the hole stays empty."}`,
      wrong: () =>
        "None of the hole's four forms is that shape. Find the bin that matches the form marked “key”.",
    },
  },
};
