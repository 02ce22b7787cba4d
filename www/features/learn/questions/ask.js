// Turns the next event of a run into a question. The right answer is always what the core did.

import { followedCell } from "../../../base/text/names.js";
import { BLANK } from "../../../core/ids.js";
import { core } from "../../../core/wasm.js";
import { cellsIn, firstDifference, plus } from "../parts/cells.js";
import { hasQuestion, isHandy, placesOf } from "./predictable.js";
import { markAt } from "./verdict.js";

/** @import { Trace } from "../../../core/trace.js" */
/** @import { Cell, Lens, Side } from "../../../core/types.js" */
/** @import * as Q from "./types.js" */

const MOST_CHOICES = 4;
const LARGEST_DRAWN_GRID = 8;

/** @type {(trace: Trace, step: number) => Q.Question | undefined} */
export function questionAt(trace, step) {
  if (!hasQuestion(trace, step)) return undefined;
  const event = trace.event(step);
  if (event.kind === "queued" || event.kind === "visited") return aboutFlood(trace, step, event);
  if (event.kind === "board-turned") return aboutGrid("board", trace.frame(step).board);
  const { lens, hole, piece, table } = trace.frame(step + 1);
  const subjects = { hole: hole?.id, piece: piece?.id };
  if (event.kind === "poured-out") return aboutGrid("table", table);
  if (lens.kind === "keys") return { ...subjects, ...aboutKeys(lens, event.kind === "keyed") };
  if (lens.kind === "change") {
    return {
      ...subjects,
      ...aboutList(lens, trace.strategy === "rotate-board"),
      outcome: lensAt(trace, step + 1),
    };
  }
  if (lens.kind !== "matrix-turn") return aboutFit(trace, step + 1);
  const question = aboutTurn(lens.before, placesOf(lens.before.cells));
  return { ...subjects, ...question, outcome: lensAt(trace, step + 1 + question.cell[0]) };
}

/** What the lens needs to show one step, after the trace is freed. @param {Trace} trace @param {number} step */
export function lensAt(trace, step) {
  const { lens, event, hole, piece } = trace.frame(step);
  const { strategy, traversal, mistake } = trace;
  return { lens, event, hole: hole?.id, piece: piece?.id, run: { strategy, traversal, mistake } };
}

/** The right cell among some tempting ones, in an order that gives nothing away. @param {Cell} right @param {Cell[]} others */
function among(right, others) {
  const distinct = new Map([right, ...others].map((cell) => [String(cell), cell]));
  const choices = [...distinct.values()].slice(0, MOST_CHOICES);
  return { right, choices: choices.sort((one, other) => one[0] - other[0] || one[1] - other[1]) };
}

/** @type {(trace: Trace, step: number, side: Side) => Q.FloodState} */
export function floodAt(trace, step, side) {
  const { flood, event, [side]: layer } = trace.frame(step);
  const { waiting = [], cells: collected = [] } = flood ?? {};
  return { side, layer, order: trace.order, waiting, collected, steppedBack: event?.kind === "stepped-back" };
}

/** @type {(trace: Trace, step: number, event: { kind: string, side: Side, at: Cell, from: Cell }) => Q.FloodQuestion} */
function aboutFlood(trace, step, { kind, side, at, from }) {
  const flood = floodAt(trace, step, side);
  if (kind === "visited" && trace.traversal === "bfs") {
    return { kind: "take", ...flood, ...among(at, [...flood.collected.slice(-1), ...flood.waiting]) };
  }
  const neighbours = trace.order.map((direction) => plus(from, direction));
  return { kind: kind === "queued" ? "queue" : "enter", ...flood, current: from, ...among(at, neighbours) };
}

/** @type {(lens: Lens & { kind: "change" }, fromFirst: boolean) => Q.ListQuestion} */
function aboutList(lens, fromFirst) {
  const [before, after] = [lens.before, lens.after].map(placesOf);
  const facts = { before, after, marks: lens.before.map(({ mark }) => mark), origin: lens.origin, fromFirst };
  if (lens.change === "sort") {
    const index = firstDifference(after, before);
    return { kind: "sort", ...facts, index, ...among(after[index], before.slice(index)) };
  }
  const index = facts.marks.indexOf(followedCell(lens).mark);
  const [[r, c], right] = [before[index], after[index]];
  if (lens.change === "turn") {
    return {
      kind: "turn",
      ...facts,
      index,
      ...among(right, [
        [0 - c, r],
        [c, r],
        [0 - r, c],
        [r, 0 - c],
      ]),
    };
  }
  const slips = among(right, [[right[1], right[0]], [r, right[1]], [right[0], c], plus(right, [1, 1])]);
  return { kind: "shift", ...facts, index, ...slips };
}

/** `step` is just after a comparison, or after the start of a walk. @type {(trace: Trace, step: number) => Q.FitQuestion | undefined} */
function aboutFit(trace, step) {
  let end = step;
  while (trace.event(end).kind === "probed") end += 1;
  const outcome = lensAt(trace, end);
  const { lens, hole = 0, piece = 0 } = outcome;
  if (!("miss" in lens)) return undefined;
  const [holeCells, pieceCells] = [lens.hole, lens.piece].map((list) =>
    placesOf("cells" in list ? list.cells : list),
  );
  const facts = { hole, piece, holeCells, pieceCells, outcome, miss: lens.miss };
  return { kind: "fit", ...facts, choices: [true, false], right: !lens.miss };
}

/** @type {(lens: Lens & { kind: "keys" }, keying: boolean) => Q.KeyQuestion} */
function aboutKeys(lens, keying) {
  const [forms, least] = [lens.forms.map(placesOf), lens.least ?? 0];
  if (keying) return { kind: "least", forms, least, bins: [], choices: [...forms.keys()], right: least };
  // Bins of nearly the same size are the ones worth telling apart.
  const distance = (/** @type {Q.KeyQuestion["bins"][0]} */ { key, current }) =>
    current ? -1 : Math.abs(key.length - forms[0].length);
  const nearest = lens.bins
    .filter(({ key }) => isHandy(key))
    .sort((one, other) => distance(one) - distance(other));
  const bins = nearest.slice(0, MOST_CHOICES).sort((one, other) => one.piece - other.piece);
  return {
    kind: "bin",
    forms,
    least,
    bins,
    choices: [...bins.keys()],
    right: bins.findIndex((bin) => bin.current),
  };
}

/** @type {(side: Side, layer: Q.FloodState["layer"]) => Q.GridQuestion} */
function aboutGrid(side, layer) {
  const corner = cellsIn(Math.min(layer.rows, LARGEST_DRAWN_GRID), Math.min(layer.cols, LARGEST_DRAWN_GRID));
  return {
    side,
    ...aboutTurn(
      layer,
      corner.filter((cell) => markAt(layer, cell) !== BLANK),
    ),
  };
}

/** @type {(size: { rows: number, cols: number }, cells: Cell[]) => Q.GridQuestion} */
function aboutTurn({ rows, cols }, cells) {
  const telling = cells.filter(([r, c]) => r !== c && r + c !== rows - 1 && 2 * r !== rows - 1);
  const cell = telling[cells.length % telling.length] ?? cells.at(-1) ?? [0, 1];
  const [r, c] = cell;
  const turned = (/** @type {Cell} */ at) => core().afterGridTurn(rows, cols, ...at);
  const drawn =
    Math.max(rows, cols) <= LARGEST_DRAWN_GRID ? { before: cells, after: cells.map(turned) } : undefined;
  const slips = among(turned(cell), [
    [c, r],
    [cols - 1 - c, r],
    [c, rows - r],
    [r, cols - 1 - c],
  ]);
  return { kind: "grid", rows, cols, drawn, cell, ...slips };
}
