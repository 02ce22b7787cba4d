// The package's public API. index.d.ts documents it, and whatever is exported here must keep working.

import { Trace as Recording } from "../core/trace.js";
import { core } from "../core/wasm.js";

/** @import { TraceOptions } from "../core/trace.js" */
/** @import { Grid } from "./index.d.ts" */

export { solve } from "../core/packed.js";
export { loadCore as init } from "../core/wasm.js";

/** A recorded run, without the parts that only the page needs. */
class Trace {
  #recording;

  /** @param {Recording} recording */
  constructor(recording) {
    this.#recording = recording;
    this.answer = recording.answer;
    // Copied out now, so that the result outlives `free()`.
    this.placements = recording.placements();
    this.length = recording.length;
  }

  /** @param {number} index */
  event(index) {
    return this.#recording.event(index);
  }

  /** @param {number} step */
  frame(step) {
    return this.#recording.frame(step);
  }

  free() {
    this.#recording.free();
  }
}

/**
 * @param {Grid} gameBoard
 * @param {Grid} table
 * @param {TraceOptions} [options]
 */
export function solveWithTrace(gameBoard, table, options) {
  return new Trace(new Recording(gameBoard, table, options));
}

/** @param {string} text */
export function parse(text) {
  const { puzzles, notices } = core().parse(text);
  // A notice's other fields are for the page's own wording.
  return { puzzles, notices: notices.map(({ code, message }) => ({ code, message })) };
}

/** @param {{ size: number, seed: number }} options */
export function generate(options) {
  // Without options, the core names the first one that is missing.
  return core().generate(options?.size, options?.seed);
}
