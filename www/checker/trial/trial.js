// Parses a learner's JavaScript for the core, and runs its edits by the hundred. trial.py is its twin.
// `Trial` in src/check/repair/search.rs says when an edit is given up.

import { restorerOf } from "../harness/realm.js";
import { run } from "../harness/run.js";
import { parseScript } from "../harness/syntax.js";

/** @import { Trial, TrialPuzzle } from "../../core/types.js" */
/** @import { Node } from "../harness/syntax.js" */
/** @typedef {(puzzle: TrialPuzzle, tick: () => void) => unknown} Program */

/** No slip is sought below this depth, which a long sum soon reaches. */
const DEEPEST = 60;
/** Compiling a character takes about as long as so many rounds of a loop. */
const WORK_A_CHARACTER = 0.5;
const ENDLESS = Symbol("endless");

/** Where each character starts in UTF-8. @param {string} text */
function byteOffsets(text) {
  const offsets = [0];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isHalf = unit >= 0xd800 && unit < 0xe000;
    offsets.push(offsets[at] + (unit < 0x80 ? 1 : unit < 0x800 || isHalf ? 2 : 3));
  }
  return offsets;
}

/** Python's name for a node, where acorn has one type for two kinds. @param {Node} node */
function typeOf({ type, computed, operator }) {
  if (type === "MemberExpression" && computed) return "Subscript";
  return type === "BinaryExpression" && /^([<>]=?|[=!]==?)$/.test(operator) ? "Compare" : type;
}

/** @param {string} script */
export function nodesOf(script) {
  const bytes = byteOffsets(script);
  /** @type {[type: string, field: string, start: number, end: number, parent: number][]} */
  const rows = [];
  /** @param {Node} node @param {string} field @param {number} parent @param {number} depth */
  function visit(node, field, parent, depth) {
    const own = rows.push([typeOf(node), field, bytes[node.start], bytes[node.end], parent]) - 1;
    for (const [name, value] of depth < DEEPEST ? Object.entries(node) : []) {
      // These are words, and no variables.
      if (["property", "key", "label", "quasis"].includes(name) && !node.computed) continue;
      for (const child of [value].flat()) if (child?.type) visit(child, name, own, depth + 1);
    }
  }
  try {
    visit(parseScript(script), "", 0, 0);
  } catch {
    // The engine can run code that is too deep for acorn. It gets no edits.
  }
  return rows;
}

/** Whether the answer is right, and the rounds and calls that it took. @param {Program} program @param {TrialPuzzle} puzzle */
function runPuzzle(program, puzzle) {
  let used = 0;
  const tick = () => {
    if (++used >= puzzle.fuel) throw ENDLESS;
  };
  try {
    return { isRight: program(puzzle, tick) === puzzle.expected, used };
  } catch {
    return { isRight: false, used };
  }
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Program} program @param {Trial} trial */
function tryOut(program, { puzzles, patches, tolerance, budget }) {
  const tried = { passed: /** @type {boolean[]} */ ([]), work: /** @type {number[]} */ ([]) };
  let missed = 0;
  for (const puzzle of puzzles) {
    const { isRight, used } = runPuzzle(program, puzzle);
    tried.passed.push(isRight);
    tried.work.push(used);
    if (puzzle.needed && !isRight) missed += 1;
    const isHopeless = !tried.passed[0] || used >= puzzle.fuel || missed > tolerance;
    if (patches ? isHopeless : sum(tried.work) > budget) break;
  }
  return tried;
}

/** @param {string} source @param {(text: string) => any} evaluate In the learner's own realm and scope. @returns {Program} */
function compile(source, evaluate) {
  const found = 'typeof solution === "function" ? solution : exports.solution ?? module.exports';
  const copy = (/** @type {string} */ grid) => `Array.from($$puzzle.${grid}, (row) => Array.from(row))`;
  try {
    return evaluate(
      `($$puzzle, $$tick) => (() => {${source}\n;return ${found}})()(${copy("gameBoard")}, ${copy("table")})`,
    );
  } catch {
    return () => undefined;
  }
}

/**
 * @param {Trial} trial
 * @param {import("../harness/run.js").Host} host
 * @param {(part: object) => void} emit
 */
export function tryEdits(trial, host, emit) {
  const { source, patches, puzzles } = trial;
  const [lines, setup] = [source.split("\n"), Math.ceil(WORK_A_CHARACTER * source.length)];

  /** @param {(text: string) => any} evaluate */
  function tryAll(evaluate) {
    let { budget } = trial;
    // An edit may assign to any name, even `JSON`, and must not spoil the edits after it.
    const restore = restorerOf(host.realm ?? globalThis);
    if (!patches) emit({ ...tryOut(compile(source, evaluate), trial), setup });
    for (const { from, to, text } of patches ?? []) {
      const patched = lines.toSpliced(from - 1, to - from + 1, text).join("\n");
      const tried = tryOut(compile(patched, evaluate), trial);
      restore();
      emit({ ...tried, setup });
      budget -= setup + sum(tried.work);
      if (budget <= 0 || tried.passed.filter(Boolean).length === puzzles.length) break;
    }
    return 0;
  }
  // As a solution of its own, it gets the harness's scope, and the realm put back.
  const script = "exports.solution = () => $$tryAll((text) => eval(text));";
  return run(script, { gameBoard: [], table: [] }, { ...host, names: { $$tryAll: tryAll } });
}
