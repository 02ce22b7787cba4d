// Turns the next event of a run into a question. The right answer is always what the core did.

import { core } from "../../../core/wasm.js";
import { BLANK } from "../../../viewer/stage/marks.js";
import { cellsIn, firstDifference, gridSpan, minus, plus, same } from "../cells.js";
import { hasQuestion } from "../predictable.js";
import { markAt } from "./marks.js";

/** @import { Trace } from "../../../core/trace.js" */
/** @import { Cell, Frame, Layer, Side } from "../../../core/types.js" */
/** @import * as Q from "./types.js" */

const MOST_CHOICES = 4;
const LARGEST_DRAWN_GRID = 8;

/**
 * @param {Trace} trace
 * @param {number} step
 * @returns {Q.Question | undefined}
 */
export function questionAt(trace, step) {
  if (!hasQuestion(trace, step)) return undefined;
  const event = trace.event(step);
  const next = trace.frame(step + 1);
  switch (event.kind) {
    case "queued":
      return aboutFlood("queue", trace, step, event);
    case "visited":
      return aboutFlood(trace.traversal === "dfs" ? "enter" : "take", trace, step, event);
    case "shifted":
      return aboutList("shift", next, event.side, trace.strategy === "rotate-board");
    case "sorted":
      return aboutList("sort", next, event.side);
    case "piece-shifted":
      return aboutList("shift", next, "table");
    case "piece-turned":
      return aboutList("turn", next, "table");
    case "compared":
      return { ...aboutFit(next, event, next.flat.miss), matched: event.matched };
    case "walk-started":
      return aboutFit(next, event, missOfWalk(trace, step + 1));
    case "keyed":
      return {
        kind: "least",
        piece: next.piece?.id,
        forms: next.flat.forms,
        choices: [0, 1, 2, 3],
        right: event.turns,
      };
    case "looked-up":
      return aboutBins(next, event.hole);
    case "board-turned":
      return aboutGrid("board", trace.frame(step).board);
    default:
      return aboutGrid("table", next.table);
  }
}

/**
 * The right cell among some tempting ones, in an order that gives nothing away.
 * @param {Cell} right
 * @param {Cell[]} others
 */
function among(right, others) {
  const distinct = new Map([right, ...others].map((cell) => [String(cell), cell]));
  const choices = [...distinct.values()].slice(0, MOST_CHOICES);
  return { right, choices: choices.sort((one, other) => one[0] - other[0] || one[1] - other[1]) };
}

/**
 * The state of a flood, as its picture needs it.
 * @param {Trace} trace
 * @param {number} step
 * @param {Side} side
 */
export function floodAt(trace, step, side) {
  const { flood, event, [side]: layer } = trace.frame(step);
  const { waiting = [], waitingCount = 0, cells: collected = [] } = flood ?? {};
  const steppedBack = event?.kind === "stepped-back";
  return { side, layer, order: trace.order, waiting, waitingCount, collected, steppedBack };
}

/**
 * @param {Q.FloodQuestion["kind"]} kind
 * @param {Trace} trace
 * @param {number} step
 * @param {{ side: Side, at: Cell, from: Cell }} event
 * @returns {Q.FloodQuestion}
 */
function aboutFlood(kind, trace, step, { side, at, from }) {
  const flood = floodAt(trace, step, side);
  if (kind === "take")
    return { kind, ...flood, ...among(at, [...flood.collected.slice(-1), ...flood.waiting]) };
  const neighbours = trace.order.map((direction) => plus(from, direction));
  return { kind, ...flood, current: from, ...among(at, neighbours) };
}

/**
 * @param {Q.ListQuestion["kind"]} kind
 * @param {Frame} frame
 * @param {Side} side
 * @returns {Q.ListQuestion}
 */
function aboutList(kind, { flat: lens, piece }, side, fromFirst = false) {
  const { before } = lens;
  const after = side === "board" ? lens.hole : lens.piece;
  const facts = { kind, piece: piece?.id, before, after, origin: minus(before[0], after[0]), fromFirst };
  if (kind === "sort") {
    const index = firstDifference(after, before);
    return { ...facts, index, ...among(after[index], before.slice(index)) };
  }
  // A cell on an axis or on the diagonal can be got right with a wrong formula.
  const telling = after.findLastIndex(
    ([row, col]) => row !== 0 && col !== 0 && Math.abs(row) !== Math.abs(col),
  );
  const index = telling >= 0 ? telling : after.findLastIndex((cell, place) => !same(cell, before[place]));
  const [[r, c], right] = [before[index], after[index]];
  /** @type {Cell[]} */
  const slips =
    kind === "turn"
      ? [
          [0 - c, r],
          [c, r],
          [0 - r, c],
          [r, 0 - c],
        ]
      : [[right[1], right[0]], [r, right[1]], [right[0], c], plus(right, [1, 1])];
  return { ...facts, index, ...among(right, slips) };
}

/**
 * @param {Frame} frame
 * @param {{ hole: number, piece: number }} event
 * @param {Cell | null | undefined} miss
 * @returns {Q.FitQuestion}
 */
function aboutFit({ flat: lens }, { hole, piece }, miss) {
  const lists = { holeCells: lens.hole, pieceCells: lens.piece };
  return {
    kind: "fit",
    hole,
    piece,
    ...lists,
    miss: miss ?? undefined,
    choices: [true, false],
    right: !miss,
  };
}

/**
 * @param {Trace} trace
 * @param {number} step The step just after a walk started.
 */
function missOfWalk(trace, step) {
  let end = step;
  while (trace.event(end).kind === "probed") end += 1;
  return trace.frame(end).flat.miss;
}

/**
 * @param {Frame} frame
 * @param {number} hole
 * @returns {Q.BinQuestion}
 */
function aboutBins({ flat: lens, bins: all }, hole) {
  // Bins of nearly the same size are the ones worth telling apart.
  const distance = (/** @type {Frame["bins"][0]} */ bin) =>
    bin.current ? -1 : Math.abs(bin.key.length - lens.hole.length);
  const nearest = all
    .filter(({ key }) => key.length > 0 && key.length <= 8)
    .sort((a, b) => distance(a) - distance(b));
  const bins = nearest.slice(0, MOST_CHOICES).sort((one, other) => one.piece - other.piece);
  const right = bins.findIndex((bin) => bin.current);
  return {
    kind: "bin",
    hole,
    forms: lens.forms,
    least: lens.least ?? 0,
    bins,
    choices: [...bins.keys()],
    right,
  };
}

/**
 * @param {Side} side
 * @param {Layer} layer
 * @returns {Q.GridQuestion}
 */
function aboutGrid(side, layer) {
  const { rows, cols } = layer;
  const corner = gridSpan(Math.min(rows, LARGEST_DRAWN_GRID), Math.min(cols, LARGEST_DRAWN_GRID));
  const cells = cellsIn(corner).filter((cell) => markAt(layer, cell) !== BLANK);
  const telling = cells.filter(([r, c]) => r !== c && r + c !== rows - 1 && 2 * r !== rows - 1);
  /** @type {Cell} */
  const cell = telling[cells.length % telling.length] ?? [0, 1];
  const [r, c] = cell;
  /** @type {Cell[]} */
  const slips = [
    [c, r],
    [cols - 1 - c, r],
    [c, rows - r],
    [r, cols - 1 - c],
  ];
  const turned = (/** @type {Cell} */ [row, col]) => core().afterGridTurn(rows, cols, row, col);
  const drawn =
    Math.max(rows, cols) <= LARGEST_DRAWN_GRID ? { before: cells, after: cells.map(turned) } : undefined;
  return { kind: "grid", side, rows, cols, drawn, cell, ...among(turned(cell), slips) };
}
