// The only module that imports the compiled Rust core. Everything else reaches it through `core()`.

import * as bindings from "../../dist/wasm/puzzle_fill.js";

/** @type {Promise<void> | undefined} */
let loading;
/** @type {WebAssembly.Memory | undefined} */
let memory;

/** Node's `fetch` reads no files, and a server may send the wrong type for streaming, so take bytes. */
async function readWasm() {
  const url = new URL("../../dist/wasm/puzzle_fill_bg.wasm", import.meta.url);
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files) return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

async function load() {
  ({ memory } = await bindings.default({ module_or_path: await readWasm() }));
}

/** Loads the core once. After a failure, the next call tries again. */
export function loadCore() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @returns {never} */
function notReady() {
  throw Object.assign(new Error("Puzzle Fill is not loaded yet: await init() first"), { code: "not-ready" });
}

/** The core's functions and classes. */
export function core() {
  return memory ? bindings : notReady();
}

/** The core's memory. Its buffer is replaced when it grows, and all of it by `restartCore`. */
export function wasmMemory() {
  return memory ?? notReady();
}

/** Starts a fresh instance after a panic. Handles from the old one stop working. */
export function restartCore() {
  bindings.__wbg_reset_state();
  // Once an instance exists, `initSync` only returns its exports.
  ({ memory } = bindings.initSync({ module: new Uint8Array() }));
}
