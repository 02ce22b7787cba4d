// What the hunt found, in English. The page and the command line share it.

/** @import { Batch, Cell, Fact, Progress, Remark, Report, Trait } from "./types.js" */

/** @param {Cell} cell */
const at = ([row, col]) => `(${row},${col})`;
/** @type {(amount: number, noun: string) => string} */
const count = (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
/** @param {number} ms */
const time = (ms) => (ms < 1000 ? `${Math.ceil(ms)} ms` : `${Number((ms / 1000).toFixed(1))} s`);
/** @param {string[]} items */
const list = (items) => new Intl.ListFormat("en").format(items);

/** @param {number[]} numbers */
const lines = (numbers) =>
  `${numbers.length > 1 ? "lines" : "line"} ${numbers.slice(0, 10).join(", ")}${numbers.length > 10 ? ", …" : ""}`;

const JUDGE_FORMS = {
  module: "Remove import and export before you submit, and use require.",
  unnamed: "Declare a function named solution at the top level before you submit.",
  "new-syntax": "This syntax needs Python 3.14, so write it the older way before you submit.",
  package: "Remove the package line before you submit.",
  "class-name":
    "Put solution in a top-level class named Solution, and make no other class public, before you submit.",
  private: "Make solution public before you submit.",
  main: "Remove main before you submit, since the judge adds its own.",
};
const ON_SIDE = { board: "hole", table: "piece", either: "shape" };
const TURNS = ["as it lies", "after one clockwise turn", "after two turns", "after three clockwise turns"];

/** @type {Record<Batch, string>} */
const batches = {
  first: "the last failing puzzle",
  examples: "the examples",
  small: "3×3 puzzles",
  growth: "ordinary puzzles up to 50×50",
  turns: "every shape against its turns",
  mirrors: "mirror images",
  "near-misses": "near misses",
  repeats: "repeats and shortages",
  positions: "edges and neighbours",
  "two-digits": "two-digit coordinates",
  random: "random puzzles",
  large: "large puzzles",
  stress: "50×50 stress puzzles",
};

/** @type {Record<import("../../core/types.js").Mistake, string>} */
const looks = {
  "direction-path": "shapes were told apart only by the directions that DFS took",
  flip: "mirror images were tried too, though a piece may only be turned",
  "partial-fit": "a piece could fill just a part of a hole",
  "late-visited": "a cell of a 2×2 block were collected twice, as when cells are marked on leaving the queue",
  unsorted: "cell lists were compared in the order found, without sorting",
  "no-realign": "a turned shape were not shifted back to the origin",
  "reuse-piece": "a placed piece were used again",
  "set-not-count": "a shape that repeats were counted only once",
  "square-padding": "a shape were turned in a padded square, with the blank rows kept",
  "box-neighbour": "a shape's box took in a neighbour's cell",
  "sort-ties": "cells were sorted by row + column, which has ties",
  "joined-key": "(1,10) and (11,0) counted as one cell, as when row and column are joined as text",
};

const PLAIN_TRAITS = {
  "any-turn": "a piece that must be turned",
  mirror: "a piece that is a hole's mirror image",
  "same-size": "a hole and a piece of equal size but different shape",
  "same-box": "a hole and a piece with equal boxes but different shapes",
  "sizes-differ": "a hole and a piece of different sizes",
  repeats: "a shape that repeats",
  shortage: "more holes of one shape than pieces",
  surplus: "more pieces of one shape than holes",
  "opposite-edges": "cells that face each other on opposite edges",
  "corner-touch": "two shapes that touch at a corner",
  "box-neighbour": "a neighbour inside a shape's box",
  "lone-cell": "a shape of one cell",
  block: "a shape with a 2×2 block",
  branch: "a shape that branches",
  oblong: "a shape whose box is not square",
};

/** @param {Trait} found */
function trait(found) {
  switch (found.kind) {
    case "turns":
      return `a piece that fits ${TURNS[found.turns]}`;
    case "edge":
      return `a ${ON_SIDE[found.side ?? "either"]} on the ${found.edge} edge`;
    case "side":
      return `a grid of at least ${found.least}×${found.least}`;
    case "holes":
      return `at least ${count(found.least, "hole")}`;
    case "pieces":
      return `at least ${count(found.least, "piece")}`;
    case "cells":
      return `a shape of at least ${count(found.least, "cell")}`;
    default:
      return PLAIN_TRAITS[found.kind];
  }
}

/** @param {Fact} found */
function fact(found) {
  switch (found.kind) {
    case "fits":
      return `The piece at ${at(found.piece)} fits the ${found.size}-cell hole at ${at(found.hole)} ${TURNS[found.turns]}.`;
    case "mirror-only":
      return `The piece at ${at(found.piece)} is the mirror image of the hole at ${at(found.hole)}, and no turn makes it fit.`;
    case "other-shape":
      return `The hole at ${at(found.hole)} and the piece at ${at(found.piece)} both have ${found.size} cells, but differ in shape.`;
    case "no-piece-left":
      return `The hole at ${at(found.hole)} stays empty, because every piece that fits it is already used.`;
    case "no-piece-of-size":
      return `The hole at ${at(found.hole)} stays empty, because no piece has exactly ${count(found.size, "cell")}.`;
    case "crowd":
      return `There are ${count(found.holes, "hole")} and ${count(found.pieces, "piece")}, and ${found.fitting} of the holes can be filled.`;
    case "short":
      return `Your answer is ${found.by} short.`;
    case "over":
      return `Your answer is ${found.by} too high.`;
  }
}

/** @param {Remark} remark @param {number} limitMs */
function notice(remark, limitMs) {
  switch (remark.code) {
    case "slow":
      return `Slow here: a ${remark.size}×${remark.size} stress puzzle with ${count(remark.shapes, "shape")} took over ${time(limitMs)}. That is not counted as a failure.`;
    case "unreached":
      return `The hunt did not get to ${count(remark.cases, "puzzle")}: ${list(remark.batches.map((batch) => batches[batch]))}.`;
    case "leftover-code":
      return `Leftover test code was not run (${lines(remark.lines)}). Remove it before you submit: the judge runs it.`;
    case "annotation":
      return `Line ${remark.line} names ${remark.name} in a type hint before it is imported or defined. Python 3.14 lets that through, but earlier versions fail with a NameError, and the judge is reported to run 3.13 or later. Import it, or remove the hint.`;
    case "judge-form":
      return `${remark.line ? `Line ${remark.line}: ` : ""}${JUDGE_FORMS[remark.form]} It runs here, but the judge is not expected to take it.`;
    case "no-full-size":
      return "No full-size (50×50) puzzle was tried to its end, so the code may still be too slow for the judge. Allow more time in all.";
    case "near-limit":
      return `Close to the limit of ${time(limitMs)}: a ${remark.size}×${remark.size} puzzle took ${time(remark.ms)}${remark.slowdown > 1 ? ` here, where Python runs about ${remark.slowdown} times slower than we expect of the judge` : ""}. That is too close to call, so it is not counted as a failure.`;
    case "whole-float":
      return "solution returned a whole float, such as 14.0, which was counted as that integer. The judge is reported to accept one, but an integer is safer.";
    case "not-smallest":
      return "Shrinking did not finish, so a smaller puzzle may fail too.";
    case "flaky":
      return "The same puzzle gave different results on different runs. Look for randomness, the order of a set, or a variable with no first value.";
  }
}

/** @param {Report} report */
function verdict({ verdict, cases, counterexample, outcome, remarks, slowestMs, limitMs, cancelled }) {
  if (!counterexample) {
    if (cases === 0) return "The hunt stopped before any puzzle was tried.";
    const start = cancelled ? "Cancelled, with no failure" : "No failure";
    const gap = remarks.some(({ code }) => code === "no-full-size")
      ? ", but no full-size (50×50) puzzle was tried"
      : "";
    return `${start} in ${count(cases, "puzzle")}${gap}; the slowest took ${time(slowestMs)}. This is no proof that the code is right.`;
  }
  const { table, expected, got } = counterexample;
  const puzzle = `this ${table.length}×${table.length} puzzle`;
  if (verdict === "wrong")
    return `Wrong on ${puzzle}: the answer is ${expected}, and your code returned ${outcome?.kind === "odd" ? outcome.detail : got}.`;
  const ending = verdict === "crashed" ? "crashed" : `ran out of time (the limit is ${time(limitMs)})`;
  return `Your code ${ending} on ${puzzle}, whose answer is ${expected}.`;
}

/** What a time-out looks like, and the evidence. @param {Report} report */
function timeout({ cause, growth, counterexample, limitMs }) {
  if (cause === "endless")
    return "A puzzle this small takes almost no time, so this looks like an endless loop. Check that each loop moves on, and that cells get marked as visited.";
  const side = counterexample?.table.length ?? 0;
  const times = growth
    .filter(({ size }) => size < side)
    .map(({ size, ms }) => `${size}×${size} took ${time(ms)}`);
  const grew = `Time grew with size: ${[...times, `${side}×${side} over ${time(limitMs)}`].join(", ")}.`;
  return cause === "slow"
    ? `This looks like a slow method. ${grew} Compare holes and pieces as shapes, and don't try each place on the board.`
    : `${times.length > 0 ? `${grew} ` : ""}The jump is sudden: look for an endless loop, or for a slow method, that only some puzzles set off.`;
}

export default {
  /** A suspect is only what the answers look like. Quite other code can give the same ones. */
  suspect: (/** @type {keyof typeof looks} */ id) => `The answers look as if ${looks[id]}.`,
  timeout,
  verdict,
  fact,
  notice,
  noSuspect: "None of the common mistakes gives the same answers as your code, so no cause is named.",
  /** @param {Trait[]} found */
  traits: (found) =>
    found.length === 0
      ? ""
      : `Every puzzle that failed has ${list(found.map(trait))}. Most that passed do not.`,
  /** @param {Progress} progress */
  progress({ phase, batch, cases, total, size }) {
    if (phase === "searching") return `Trying ${batches[batch]} (${cases} of ${total})`;
    return phase !== "explaining"
      ? `Found a failure. Shrinking it: now ${size}×${size}`
      : "Looking for the cause";
  },
};
