// Asks the core what a learner's values are. All of it needs `await loadCore()` first.

import { core } from "../../core/wasm.js";

/** @typedef {{ gameBoard: number[][], table: number[][] }} Puzzle */

/**
 * Reads the values of one recorded run. Call `free()` on it when done.
 * @param {object} recording @param {Puzzle} [puzzle]
 */
export const openReader = (recording, puzzle) =>
  new (core().Reader)(recording, puzzle?.gameBoard, puzzle?.table);

/**
 * Cuts printed text into parts, and reads those that are cell lists or matrices.
 * @param {string} text @param {Puzzle} [puzzle]
 */
export const readPrinted = (text, puzzle) => core().readPrinted(text, puzzle?.gameBoard, puzzle?.table);

/**
 * Opens a reader on plain JSON values, as if a run had held them.
 * @template T
 * @param {unknown[]} plain @param {Puzzle | undefined} puzzle
 * @param {(reader: ReturnType<typeof openReader>, ids: number[]) => T} use
 */
function withValues(plain, puzzle, use) {
  /** @type {Map<string, number>} */
  const ids = new Map();
  /** @param {unknown} value @returns {object} */
  function describe(value) {
    if (Array.isArray(value)) return { kind: "list", items: value.map(add) };
    if (Number.isSafeInteger(value)) return { kind: "int", value };
    if (typeof value === "boolean") return { kind: "bool", value };
    if (typeof value === "string") return { kind: "text", value };
    if (typeof value !== "object" || !value) return { kind: "other", value: String(value) };
    return { kind: "dict", entries: Object.entries(value).map((entry) => entry.map(add)) };
  }
  /** @param {unknown} value */
  function add(value) {
    const text = JSON.stringify(describe(value));
    if (!ids.has(text)) ids.set(text, ids.size);
    return Number(ids.get(text));
  }
  const roots = plain.map(add);
  const reader = openReader({ values: [...ids.keys()].map((text) => JSON.parse(text)) }, puzzle);
  try {
    return use(reader, roots);
  } finally {
    reader.free();
  }
}

/** @param {unknown} value @param {Puzzle} [puzzle] */
export const readValue = (value, puzzle) => withValues([value], puzzle, (reader, [id]) => reader.read(id));

/** How the second shape differs from the first. @param {unknown} left @param {unknown} right @param {Puzzle} [puzzle] */
export const relateValues = (left, right, puzzle) =>
  withValues([left, right], puzzle, (reader, [a, b]) => reader.relate(a, b));
