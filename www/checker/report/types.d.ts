// What a check asks of a runner, and what it reports. The page and the command share these.

import type * as Core from "../../core/types.js";
import type { Attempt, CodeRemark, Outcome, Problem } from "../harness/types.js";

export type { Batch, Cell, Fact, Grid, Trait } from "../../core/types.js";
export type Puzzle = Pick<Core.Puzzle, "gameBoard" | "table">;

export interface Runner {
  /**
   * Calls the solution once, with fresh state and fresh copies of the grids. Calls never overlap.
   * When `signal` aborts, it stops the code and settles at once, in any way. A fault of the code is an
   * outcome, and only one of the runner is thrown. Java and C++ take just a puzzle and a limit.
   */
  attempt(attempt: Attempt, signal?: AbortSignal): Promise<Outcome & { parts: unknown[] }>;
  /** The error to throw for a problem, where the runner has more to say than its detail. */
  refusal?(problem: Problem): Error;
  /** What reading the code showed. */
  remarks?: Remark[];
  /** How many times slower than the judge it runs, where that was measured. */
  slowdown?: number;
}

/** What is wrong with the code, or with what runs it: in the page, and then on the command line. */
export type CannotRunCode =
  | Problem["code"]
  | ("download-failed" | "no-sandbox")
  | ("missing-compiler" | "cannot-start" | "cancelled" | "internal")
  | ("bad-option" | "cannot-read" | "too-large" | "unknown-language");

export type Progress = Omit<Core.HuntRequest, "puzzle">;

export type HuntOptions = {
  /** A whole number below 2^32. */
  seed?: number;
  puzzleMs?: number;
  /** A second or more, or right code may not finish its first puzzle. */
  totalMs?: number;
  /** A puzzle to try before all others. One outside the judge's limits is left out. */
  first?: Puzzle;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
};

export type Timing = { size: number; ms: number };

/** Something worth knowing that is no failure. */
export type Remark =
  | CodeRemark
  | Core.HuntRemark
  | ({ code: "near-limit"; slowdown: number } & Timing)
  | { code: "whole-float" };

export type Counterexample = Core.Counterexample & { got?: number };

export type Report = Pick<Core.Summary, "cases" | "suspects" | "facts" | "traits"> & {
  verdict: "passed" | "wrong" | "crashed" | "timeout";
  remarks: Remark[];
  counterexample?: Counterexample;
  /** How the run on the counterexample ended, and what it printed. */
  outcome?: Outcome;
  /** What a time-out looks like. */
  cause?: "endless" | "slow" | "unknown";
  /** The times on ordinary puzzles of growing size. */
  growth: Timing[];
  limitMs: number;
  slowestMs: number;
  /** Every call of the solution, shrinking and explaining included. */
  runs: number;
  /** A cancelled hunt still reports what it had found. */
  cancelled: boolean;
};
