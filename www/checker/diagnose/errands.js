// Runs the core's errands on a runner: parses a source, or tries a batch of edits.

import { TRIALS } from "#recorders";
import { prepare } from "../harness/prepare.js";
import { applyEdits, insert, nodesIn, parseScript } from "../harness/syntax.js";

/** @import { Errand } from "../../core/types.js" */
/** @import { Node } from "../harness/syntax.js" */
/** @import { Language } from "../harness/types.js" */
/** @import { Runner } from "../report/types.js" */

/** Stands before each JavaScript loop's body, and moves with it, so that no edit has to be parsed to be stopped. */
const MARK = "/*\u200b*/";
const TRY_ALL = "exports.solution = () => $$tryAll((text) => eval(text));";
const ANY_PUZZLE = { gameBoard: [[0]], table: [[1]] };

/** @param {string} text */
export const unmarked = (text) => text.replaceAll(MARK, "");

/** The text that edits are made in. Its lines are those of the source. @param {Language} language @param {string} source */
export function editable(language, source) {
  if (language === "python") return source;
  const { script } = prepare(source);
  const loops = nodesIn(parseScript(script)).filter(({ type }) => /^(For|While|DoWhile)/.test(type));
  return applyEdits(
    script,
    loops.map(({ body }) => insert(body.start, MARK)),
  );
}

/** A script's tree in the rows that trial.py gives for Python. @param {string} script */
export function nodesOf(script) {
  const encoder = new TextEncoder();
  const bytes = (/** @type {number} */ at) => encoder.encode(script.slice(0, at)).length;
  /** @type {[string, string, number, number, number][]} */
  const rows = [];
  /** @param {Node} node @param {string} field @param {number} parent */
  function visit(node, field, parent) {
    const isIndex = node.type === "MemberExpression" && node.computed;
    const own =
      rows.push([isIndex ? "Index" : node.type, field, bytes(node.start), bytes(node.end), parent]) - 1;
    for (const [name, value] of Object.entries(node)) {
      // These are words, and no variables.
      if (["property", "key", "label", "quasis"].includes(name) && !node.computed) continue;
      for (const child of [value].flat()) if (child?.type) visit(child, name, own);
    }
  }
  visit(parseScript(script), "", 0);
  return rows;
}

/**
 * @param {Runner} runner @param {Language} language @param {Errand} errand
 * @param {number} timeoutMs @param {AbortSignal} [signal]
 * @returns {Promise<unknown[]>} The rows of the tree, or the edits that survived.
 */
export async function runErrand(runner, language, errand, timeoutMs, signal) {
  const isPython = language === "python";
  if (errand.kind === "parse" && !isPython) return nodesOf(errand.source);
  const code = isPython ? { source: errand.source } : { script: TRY_ALL };
  const job = {
    puzzle: ANY_PUZZLE,
    timeoutMs,
    recorder: TRIALS[language],
    options: { ...errand, mark: MARK, surveyMs: timeoutMs / 3 },
  };
  const { parts } = await runner.attempt({ ...job, ...code }, signal);
  return errand.kind === "parse" ? parts.flat() : parts;
}
