// What the hunt asks of a runner, and what it reports. The page and the command line share these.

import type { Attempt, CodeRemark, Outcome, Problem } from "../harness/types.js";

export type Grid = number[][];
export type Cell = [row: number, col: number];
export type Puzzle = { gameBoard: Grid; table: Grid };

export interface Runner {
  /**
   * Calls the solution once, with fresh state and fresh copies of the grids. Calls never overlap.
   * When `signal` aborts, it stops the code and settles at once, in any way. A fault of the code is an
   * outcome, and only one of the runner is thrown. Java and C++ take just a puzzle and a limit.
   */
  attempt(attempt: Attempt, signal?: AbortSignal): Promise<Outcome & { parts: unknown[] }>;
}

/** What is wrong with the code, or with what runs it: in the page, and then on the command line. */
export type CannotRunCode =
  | Problem["code"]
  | ("download-failed" | "no-sandbox")
  | ("missing-compiler" | "cannot-start" | "cancelled" | "internal")
  | ("bad-option" | "cannot-read" | "too-large" | "unknown-language");

/** The kinds of puzzle, in the order in which they are tried. */
export type Stage =
  | "first"
  | "examples"
  | "small"
  | "turns"
  | "mirrors"
  | "near-misses"
  | "repeats"
  | "positions"
  | "two-digits"
  | "random"
  | "large"
  | "stress";

export type Progress = {
  /** After a failure, the hunt goes on to shrink it, and then to explain it. */
  phase: "searching" | "shrinking" | "explaining";
  stage: Stage;
  /** Puzzles of the search that were tried, out of `total`. */
  cases: number;
  total: number;
  /** The side of the smallest failing puzzle so far. */
  size?: number;
};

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

/** A plain truth about a failing puzzle. `hole` and `piece` are a shape's first cell in scan order. */
export type Fact =
  | { kind: "fits"; hole: Cell; piece: Cell; size: number; turns: number }
  | { kind: "mirror-only"; hole: Cell; piece: Cell; size: number }
  | { kind: "other-shape"; hole: Cell; piece: Cell; size: number }
  | { kind: "no-piece-left"; hole: Cell; size: number }
  | { kind: "no-piece-of-size"; hole: Cell; size: number }
  | { kind: "crowd"; holes: number; pieces: number; fitting: number }
  | { kind: "short"; by: number }
  | { kind: "over"; by: number };

/** What all the failing puzzles have, and passing ones lack. */
export type Trait =
  | { kind: "turns"; turns: number }
  | { kind: "edge"; side: "board" | "table" | null; edge: "top" | "right" | "bottom" | "left" }
  | { kind: "side" | "holes" | "pieces" | "cells"; least: number }
  | {
      kind:
        | "any-turn"
        | "mirror"
        | "same-size"
        | "same-box"
        | "sizes-differ"
        | "repeats"
        | "shortage"
        | "surplus"
        | "opposite-edges"
        | "corner-touch"
        | "box-neighbour"
        | "lone-cell"
        | "block"
        | "branch"
        | "oblong";
    };

/** The hunt's own notices. A runner may add others, such as compiler warnings. */
export type Remark =
  | CodeRemark
  | { code: "slow"; size: number; shapes: number; ms: number }
  | { code: "unreached"; stages: Stage[]; cases: number }
  | { code: "not-smallest" }
  | { code: "flaky" };

/** `message` is in English. */
export type Notice = { code: string; message: string };

export type Counterexample = Puzzle & { expected: number; got?: number };

export type Report = {
  verdict: "passed" | "wrong" | "crashed" | "timeout";
  /** How many puzzles of the search were tried. */
  cases: number;
  notices: (Remark & Notice)[];
  counterexample?: Counterexample;
  /** Ids of the mistakes whose models give the same answers as the solution. */
  suspects: string[];

  /** Every call of the solution, shrinking and explaining included. */
  runs: number;
  slowestMs: number;
  /** What the solution printed on the counterexample. */
  output: string;
  line?: number;
  crash?: { message: string; line?: number };
  facts: Fact[];
  /** Empty when there is a suspect. */
  traits: Trait[];
  /** What a hunt that found nothing did not finish, for lack of time or because it was cancelled. */
  unreached: Stage[];
  /** A cancelled hunt still reports what it had found. */
  cancelled: boolean;
};

/** A case for the judge's own page. */
export type JudgeCase = Puzzle & { expected: number };

export type Diagnosis = {
  /** How many of the puzzles had an answer, and were within the judge's limits. */
  answered: number;
  /** The wrongly answered puzzles, smallest first. `index` counts in the list that was given. */
  failures: (Counterexample & { index: number; got: number; facts: Fact[] })[];
  /** Which of `judgeCases()` have no answer, counted from 0. */
  missing: number[];
  /** The puzzles that were left out because they are outside the judge's limits. */
  outside: number[];
  suspects: string[];
};
