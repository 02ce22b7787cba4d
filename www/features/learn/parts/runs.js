// The lesson takes its material from real runs, on puzzles that the learner has not seen.

import { Trace } from "../../../core/trace.js";
import { core } from "../../../core/wasm.js";

/** @import { TraceOptions } from "../../../core/trace.js" */
/** @import { Puzzle } from "../../../core/types.js" */

/**
 * Tries puzzles, from a random seed upward, until one gives what is wanted. A few tries are enough.
 * @type {<T>(size: number, pick: (puzzle: Puzzle) => T | undefined | false) => T}
 */
export function fromFreshPuzzle(size, pick) {
  for (let seed = Math.floor(Math.random() * 2 ** 31); ; seed += 1) {
    const picked = pick(core().generate(size, seed));
    if (picked) return picked;
  }
}

/** Reads a run and frees it. @type {<T>(puzzle: Puzzle, options: TraceOptions, read: (trace: Trace) => T) => T} */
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
