// The questions of each quiz, picked from fresh runs for what they teach.

import { core } from "../../../core/wasm.js";
import { has, same } from "../cells.js";
import { eventsOf, freshSeed, fromFreshPuzzle, readRun } from "../runs.js";
import { questionAt } from "./ask.js";

/** @import { TraceOptions } from "../../../core/trace.js" */
/** @import { Puzzle, TraceEvent } from "../../../core/types.js" */
/** @import { Question } from "./types.js" */

/**
 * @param {Puzzle} puzzle
 * @param {TraceOptions} options
 * @param {(event: TraceEvent) => boolean} wanted
 */
function questionsOf(puzzle, options, wanted) {
  return readRun(puzzle, options, (trace) =>
    eventsOf(trace).flatMap((event, step) => (wanted(event) && questionAt(trace, step)) || []),
  );
}

/**
 * One question about one kind of event.
 * @param {number} size
 * @param {string} strategy
 * @param {TraceEvent["kind"]} kind
 * @param {(question: Question) => boolean} isGood
 */
function one(size, strategy, kind, isGood) {
  const wanted = (/** @type {TraceEvent} */ event) => event.kind === kind;
  return fromFreshPuzzle(size, (puzzle) => questionsOf(puzzle, { strategy }, wanted).find(isGood));
}

/**
 * The questions of one flood, over a hole where the flood has a real choice to make.
 * @param {"bfs" | "dfs"} traversal
 */
function flood(traversal) {
  return fromFreshPuzzle(6, (puzzle) => {
    for (const [shape, { cells }] of core().survey(puzzle.gameBoard, puzzle.table).holes.entries()) {
      if (cells.length !== 5) continue;
      const questions = questionsOf(puzzle, { traversal }, (event) =>
        "from" in event ? event.side === "board" && event.shape === shape : false,
      );
      const branches = questions.some((q) => q.kind === "take" || (q.kind === "enter" && q.steppedBack));
      if (branches && questions.length <= 6) return questions;
    }
    return undefined;
  });
}

/** A shape in the open, which has to move both up and left. @param {boolean} cornerIsCell */
const shift = (cornerIsCell) =>
  one(7, "rotate-piece", "shifted", (q) => {
    if (q.kind !== "shift" || q.before.length < 4 || q.origin.includes(0)) return false;
    return has(q.after, [0, 0]) === cornerIsCell && q.origin[0] !== q.origin[1];
  });

/** Every place of one sorted list, in turn. The last cell is left no choice, and is not asked. */
function sort() {
  const first = one(
    7,
    "rotate-piece",
    "sorted",
    (q) => q.kind === "sort" && q.before.length === 5 && q.index < 2,
  );
  if (first.kind !== "sort") return [];
  return first.after.slice(0, -1).map((right, index) => ({ ...first, index, right, choices: first.before }));
}

/** Two lists that are equal, or that begin alike and are not. @param {boolean} fits */
const fit = (fits) =>
  one(7, "rotate-piece", "compared", (q) => {
    return q.kind === "fit" && q.right === fits && q.pieceCells.length >= 4 && Number(q.matched) >= 2;
  });

/** @param {number} size */
const turn = (size) =>
  one(7, "rotate-piece", "piece-turned", (q) => {
    if (q.kind !== "turn" || q.before.length !== size) return false;
    return !q.right.includes(0) && q.right[0] !== -q.right[1] && q.before.flat().every((value) => value < 4);
  });

/** @type {Record<string, () => Question[]>} */
export const QUIZZES = {
  bfs: () => flood("bfs"),
  dfs: () => flood("dfs"),
  shift: () => [shift(true), shift(false)],
  sort,
  compare: () => (freshSeed() % 2 ? [true, false] : [false, true]).map(fit),
  turn: () => [turn(4), turn(5)],
  grid: () => [
    one(5, "rotate-table", "poured-out", (q) => q.kind === "grid" && has(q.drawn?.before ?? [], q.cell)),
  ],
  key: () => [
    one(
      7,
      "canonical",
      "keyed",
      (q) => q.kind === "least" && q.forms[0].length === 4 && q.right > 0 && !same(q.forms[0], q.forms[2]),
    ),
  ],
  bins: () => [
    one(
      8,
      "canonical",
      "looked-up",
      (q) => q.kind === "bin" && q.least > 0 && q.bins.length === 4 && q.forms[0].length > 3,
    ),
  ],
};
