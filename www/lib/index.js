// The package's public API.

export { solve } from "../core/solve.js";
export { loadCore as init } from "../core/wasm.js";
