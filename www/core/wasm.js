// The only module that imports the compiled Rust core. Everything else reaches it through `core()`.
//
// The core comes in two files, each with a memory of its own. The extra one has the parser and the
// hunt, which the page's first view does without. `scripts/build/wasm.js` makes the cut.

import * as main from "../../dist/wasm/puzzle_fill.js";
import loadExtraBindings, {
  diagnoseAnswers,
  Hunt,
  judgeCases,
  parse,
  Reader,
  readPrinted,
  __wbg_reset_state as restartExtra,
} from "../../dist/wasm/puzzle_fill_extra.js";

const bindings = { ...main, parse, Hunt, judgeCases, diagnoseAnswers, Reader, readPrinted };

/** @type {WebAssembly.Memory | undefined} */
let memory;
let hasExtra = false;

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

/** Loads all of the core but the parser and the hunt. */
export const loadMainCore = once(async () => {
  const url = new URL("../../dist/wasm/puzzle_fill_bg.wasm", import.meta.url);
  ({ memory } = await main.default({ module_or_path: await readWasm(url) }));
});

const loadExtraCore = once(async () => {
  const url = new URL("../../dist/wasm/puzzle_fill_extra_bg.wasm", import.meta.url);
  await loadExtraBindings({ module_or_path: await readWasm(url) });
  hasExtra = true;
});

/** Loads all of the core. */
export async function loadCore() {
  await Promise.all([loadMainCore(), loadExtraCore()]);
}

/** @returns {never} */
function notReady() {
  throw Object.assign(new Error("Puzzle Fill is not loaded yet: await init() first"), { code: "not-ready" });
}

/** The core's functions and classes. */
export function core() {
  return memory ? bindings : notReady();
}

/** The memory that holds the traces. Its buffer is replaced when it grows, and all of it by `restartCore`. */
export function wasmMemory() {
  return memory ?? notReady();
}

/** Starts fresh instances after a panic. Handles from the old ones stop working. */
export function restartCore() {
  if (hasExtra) restartExtra();
  main.__wbg_reset_state();
  // Once an instance exists, `initSync` only returns its exports.
  ({ memory } = main.initSync({ module: new Uint8Array() }));
}
