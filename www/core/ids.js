// The core's enums as values. They come from the generated bindings, and need no wasm loaded.

import { Mark, Mistakes, Strategies, Traversals } from "../../dist/wasm/puzzle_fill_viewer.js";

/**
 * The ids of an enum's variants, in their order: `RotatePiece` is `rotate-piece`.
 * @param {object} variants Has each name's number, and each number's name.
 * @returns {any[]}
 */
const idsOf = (variants) =>
  Object.entries(variants)
    .filter(([, value]) => typeof value === "number")
    .map(([name]) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());

/** @type {import("./types.d.ts").Strategy[]} */
export const STRATEGIES = idsOf(Strategies);
/** @type {import("./types.d.ts").Traversal[]} */
export const TRAVERSALS = idsOf(Traversals);
/** @type {import("./types.d.ts").Mistake[]} */
export const MISTAKES = idsOf(Mistakes);

/** What a cell of a frame's layer shows. `src/replay/layer.rs` says what each means. */
export const {
  Blank: BLANK,
  Unseen: UNSEEN,
  Waiting: WAITING,
  Visited: VISITED,
  Found: FOUND,
  Used: USED,
  Empty: EMPTY,
  Named: NAMED,
} = /** @type {Record<keyof typeof Mark, number>} */ (Mark);
