// The lesson takes its material from real runs, on puzzles that the learner has not seen.

import { Trace } from "../../core/trace.js";
import { core } from "../../core/wasm.js";

/** @import { TraceOptions } from "../../core/trace.js" */
/** @import { Puzzle } from "../../core/types.js" */

export const freshSeed = () => Math.floor(Math.random() * 2 ** 31);

/**
 * Tries puzzles, from one seed upward, until one gives what is wanted. A few tries are enough.
 * @template T
 * @param {number} size
 * @param {(puzzle: Puzzle) => T | undefined | false} pick
 * @returns {T}
 */
export function fromFreshPuzzle(size, pick) {
  for (let seed = freshSeed(); ; seed += 1) {
    const picked = pick(core().generate(size, seed));
    if (picked) return picked;
  }
}

/**
 * Reads a run and frees it.
 * @template T
 * @param {Pick<Puzzle, "gameBoard" | "table">} puzzle
 * @param {TraceOptions} options
 * @param {(trace: Trace) => T} read
 */
export function readRun({ gameBoard, table }, options, read) {
  const trace = new Trace(gameBoard, table, options);
  try {
    return read(trace);
  } finally {
    trace.free();
  }
}

/** @param {Trace} trace */
export const eventsOf = (trace) => Array.from({ length: trace.length }, (_, step) => trace.event(step));
