// The operations that each strategy counted in a real run.

import { STRATEGIES } from "../../../base/state/choices.js";
import { core } from "../../../core/wasm.js";
import { readRun } from "../runs.js";

export const WORKS = /** @type {const} */ (["flood", "reshape", "compare"]);

/**
 * @param {number} size
 * @param {number} seed
 */
export function costsAt(size, seed) {
  const puzzle = core().generate(size, seed);
  const runs = STRATEGIES.map((strategy) =>
    readRun(puzzle, { strategy }, ({ answer, operations }) => {
      const total = WORKS.reduce((sum, work) => sum + operations[work], 0);
      return { strategy, answer, operations, total };
    }),
  );
  return { size, puzzle, runs };
}

/** @typedef {ReturnType<typeof costsAt>} Costs */
