// The types that the Rust build writes, under one short path. Those that both files have are the same.
export type * from "../../dist/wasm/puzzle_fill.js";
export type * from "../../dist/wasm/puzzle_fill_extra.js";
