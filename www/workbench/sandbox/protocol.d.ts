// The messages between runner.js and worker.js. Each request gets one reply, and they never overlap.

import type { Outcome, Problem } from "../../checker/harness/types.js";
import type { Puzzle } from "../../checker/report/types.js";

export type Request =
  | { call: "start-javascript"; prepare: string; run: string }
  | { call: "start-python"; harness: string; files: Record<string, Uint8Array<ArrayBuffer>> }
  | { call: "load"; source: string }
  | { call: "run"; puzzle: Puzzle; timeoutMs: number };

/** `skipped` has the first line of each leftover test, which is not run. */
export type Loaded = { problem?: Problem; skipped: number[] };

/** A `spent` worker can't be trusted with another puzzle. */
export type Ran = { outcome: Outcome; spent?: boolean };

export type Message = { printed: string } | { reply: unknown } | { failure: string };

export type Engine = { load(source: string): Loaded; run(puzzle: Puzzle, timeoutMs: number): Ran };
