// The path for languages that we cannot run: the judge's own page runs the code on our cases.

import { core } from "../../core/wasm.js";

/** @import { Diagnosis, Fact, JudgeCase, Puzzle } from "../report/types.js" */

/**
 * A few small cases that expose the twelve mistakes, and tell them apart. The core must be loaded.
 * @returns {JudgeCase[]}
 */
export function judgeCases() {
  return core().judgeCases();
}

/**
 * What a learner's answers say. Cases may be missing, extra, repeated or in any order.
 * @param {(Puzzle & { got?: number })[]} puzzles
 * @returns {Diagnosis}
 */
export function diagnoseAnswers(puzzles) {
  /** @type {Omit<Diagnosis, "failures"> & { failures: { index: number, expected: number, facts: Fact[] }[] }} */
  const found = core().diagnoseAnswers(
    puzzles.map((puzzle) => puzzle.gameBoard),
    puzzles.map((puzzle) => puzzle.table),
    puzzles.map((puzzle) => puzzle.got),
  );
  const failures = found.failures.map((failure) => {
    const { gameBoard, table, got } = puzzles[failure.index];
    return { ...failure, gameBoard, table, got: Number(got) };
  });
  return { ...found, failures: failures.sort((a, b) => a.table.length - b.table.length) };
}
