// The types that the Rust build writes, under one short path.
export type * from "../../dist/wasm/puzzle_fill.js";
