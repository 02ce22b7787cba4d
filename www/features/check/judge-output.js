// Reads what the judge's own page printed, and asks the hunt what those answers mean.

import { diagnoseAnswers } from "../../checker/driver/judge.js";
import { core } from "../../core/wasm.js";

/** @import { Notice } from "../../core/types.js" */
/** @import { Diagnosis, Puzzle } from "../../checker/report/types.js" */
/** @typedef {Puzzle & { got?: number, number: number }} Test `number` is the judge's own. */
/** @typedef {Diagnosis & { tests: Test[], isCut: boolean, notices: Notice[] }} Reading */

/** A run on the judge's page has about ten. Diagnosing thousands would freeze the page for minutes. */
const MOST_TESTS = 50;
const MOST_NOTICES = 10;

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
  const tests = puzzles.slice(0, MOST_TESTS).map(({ gameBoard, table, expected, got }, index) => ({
    gameBoard,
    table,
    // For a test that passed, the judge states only the value that it expected.
    got: origins[index].passed ? expected : got,
    number: numberAbove(lines, origins[index].line) ?? index + 1,
  }));
  const isCut = puzzles.length > tests.length;
  return { ...diagnoseAnswers(tests), tests, isCut, notices: notices.slice(0, MOST_NOTICES) };
}
