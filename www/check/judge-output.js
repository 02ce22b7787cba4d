// Reads what the judge's own page printed, and asks the hunt what those answers mean.

import { core } from "../core/wasm.js";
import { diagnoseAnswers } from "../hunt/judge.js";

/** @import { Diagnosis, Puzzle } from "../hunt/types.js" */
/** @typedef {Puzzle & { got?: number, number: number }} Test `number` is the judge's own. */
/** @typedef {Diagnosis & { tests: Test[], notices: import("../core/types.js").Notice[] }} Reading */

/**
 * @param {string[]} lines
 * @param {number} line Where the test's input starts, counted from 1.
 */
function numberAbove(lines, line) {
  const heading = /(?:테스트|Test)\s*(\d+)/.exec(lines.slice(Math.max(0, line - 3), line).join("\n"));
  return heading ? Number(heading[1]) : undefined;
}

/**
 * @param {string} text
 * @returns {Reading} It throws what `parse` throws.
 */
export function readJudgeOutput(text) {
  const { puzzles, origins, notices } = core().parse(text);
  const lines = text.split("\n");
  const tests = puzzles.map(({ gameBoard, table, expected, got }, index) => ({
    gameBoard,
    table,
    // For a test that passed, the judge states only the value that it expected.
    got: origins[index].passed ? expected : got,
    number: numberAbove(lines, origins[index].line) ?? index + 1,
  }));
  return { ...diagnoseAnswers(tests), tests, notices };
}
