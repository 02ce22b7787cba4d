// The ids that menus and links offer, in the order shown.

/** @import { Mistake, Strategy, Traversal } from "../../core/types.js" */

/** @type {Strategy[]} */
export const STRATEGIES = ["rotate-piece", "rotate-table", "rotate-board", "canonical"];

/** @type {Traversal[]} */
export const TRAVERSALS = ["bfs", "dfs"];

/** @type {Mistake[]} */
export const MISTAKES = [
  "direction-path",
  "flip",
  "partial-fit",
  "late-visited",
  "unsorted",
  "no-realign",
  "reuse-piece",
  "set-not-count",
  "square-padding",
  "box-neighbour",
  "sort-ties",
  "joined-key",
];
