// Loads the compiled Rust core. Everything else reaches its functions through `core()`.
//
// The core comes in two files, each with a memory of its own. The first has what the first view
// needs: traces and links. The extra one has the parser, the lesson, the checker and the fast solver.

import * as main from "../../dist/wasm/puzzle_fill.js";

/** @typedef {typeof import("../../dist/wasm/puzzle_fill_extra.js")} Extra */
/** @typedef {typeof main & Omit<Extra, keyof typeof main>} Core */

let bindings = /** @type {Core} */ (main);
/** @type {Extra | undefined} */
let extra;
let ready = false;

/**
 * Node's `fetch` reads no files, and a server may send the wrong type for streaming, so take bytes.
 * @param {URL} url
 */
async function readWasm(url) {
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Makes a loader run once. After a failure, the next call tries again.
 * @param {() => Promise<void>} load
 */
function once(load) {
  /** @type {Promise<void> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

/** Loads what the first view needs. */
export const loadMainCore = once(async () => {
  const url = new URL("../../dist/wasm/puzzle_fill_bg.wasm", import.meta.url);
  await main.default({ module_or_path: await readWasm(url) });
  ready = true;
});

const loadExtraCore = once(async () => {
  const url = new URL("../../dist/wasm/puzzle_fill_extra_bg.wasm", import.meta.url);
  const [loaded, bytes] = await Promise.all([import("../../dist/wasm/puzzle_fill_extra.js"), readWasm(url)]);
  await loaded.default({ module_or_path: bytes });
  extra = loaded;
  bindings = { ...loaded, ...main };
});

/** Loads all of the core. */
export async function loadCore() {
  await Promise.all([loadMainCore(), loadExtraCore()]);
}

/** @returns {never} */
function notReady() {
  throw Object.assign(new Error("Puzzle Fill is not loaded yet: await init() first"), { code: "not-ready" });
}

/** The core's functions and classes. Those of the extra file are there once `loadCore` is done. */
export function core() {
  return ready ? bindings : notReady();
}

/** The same, for a caller that needs both files and may have come too early. */
export function wholeCore() {
  return extra ? core() : notReady();
}

/** The bytes of memory that the core has taken so far. It gives none back until `restartCore`. */
export function memoryTaken() {
  // Once an instance exists, `initSync` only returns its exports.
  const exports = [main, extra].map((file) => file?.initSync({ module: new Uint8Array() }));
  return exports.reduce((bytes, file) => bytes + (file?.memory.buffer.byteLength ?? 0), 0);
}

/** Starts fresh instances after a panic. Handles from the old ones stop working. */
export function restartCore() {
  extra?.__wbg_reset_state();
  main.__wbg_reset_state();
}
