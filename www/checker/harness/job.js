// Makes a harness's job from an attempt.

import { prepare, withTicks } from "./prepare.js";

/** @import { Attempt, Job, Language, Problem } from "./types.js" */

/** A hunt runs one text on hundreds of puzzles. @type {{ text?: string, code?: string | Problem }} */
const last = {};

/** @param {string} source */
function runnable(source) {
  if (source !== last.text || !last.code) {
    const { script, problem } = prepare(source);
    last.text = source;
    last.code = problem ?? withTicks(script);
  }
  return last.code;
}

/**
 * @param {Language} language
 * @param {string} own The learner's code.
 * @param {Attempt} attempt
 * @returns {Job | Problem}
 */
export function toJob(language, own, { puzzle: { gameBoard, table }, source = own, script, ...rest }) {
  const code = language === "python" ? source : script ? withTicks(script) : runnable(source);
  return typeof code === "string" ? { ...rest, puzzle: { gameBoard, table }, source: code } : code;
}
