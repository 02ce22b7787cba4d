/**
 * Solves 퍼즐 조각 채우기 (Programmers 84021), and records how.
 *
 * Bad input throws an `Error` whose `message` names the cause and the place, and whose `code` is
 * stable, such as `ragged-row` or `too-large`. Its other properties may change. The next call works
 * as usual.
 */

/** Rows of 0 and 1, at most 500×500. On the board 0 is a hole, and on the table 1 is a piece. */
export type Grid = number[][];

/** A position in the input grid, counted from 0. */
export type Cell = [row: number, col: number];

export type Puzzle = {
  gameBoard: Grid;
  table: Grid;
  /** The right answer, as the parsed text states it. */
  expected?: number;
  /** A learner's own answer, as the parsed text states it. */
  got?: number;
};

/** Something worth saying about input that is still usable. `code` is stable. */
export type Notice = { code: string; message: string };

export type Placement = {
  hole: Cell[];
  piece: Cell[];
  /** Clockwise quarter turns, from the piece to the hole. */
  turns: 0 | 1 | 2 | 3;
};

/** A recorded run. Its events stay in wasm memory until `free()`. */
export interface Trace {
  answer: number;
  placements: Placement[];
  /** The number of events. */
  length: number;
  /** The event at an index from 0 to `length - 1`, as plain JSON. Its other fields depend on its kind. */
  event(index: number): { kind: string; [field: string]: unknown };
  /** The state after `step` events, from 0 to `length`, in any order. All but `filled` may change. */
  frame(step: number): { filled: number; [field: string]: unknown };
  /** Releases the events. `answer`, `placements` and `length` stay, and the methods throw `freed`. */
  free(): void;
}

/** Loads the wasm core, once. Until it has, the other functions throw `not-ready`. */
export function init(): Promise<void>;

/** The most cells that the pieces can fill. It never changes its arguments. */
export function solve(gameBoard: Grid, table: Grid): number;

/** Solves by a textbook strategy, and records every step. */
export function solveWithTrace(
  gameBoard: Grid,
  table: Grid,
  options?: {
    /** `rotate-piece` (the default), `rotate-table`, `rotate-board`, `rotate-matrix` or `canonical`. */
    strategy?: string;
    /** Defaults to the strategy's own. */
    traversal?: "bfs" | "dfs";
    /** A learner's mistake to make on purpose, such as `flip`. It fixes the strategy and the traversal. */
    mistake?: string;
  },
): Trace;

/** Finds the puzzles in code or judge output, in the order of their boards. Throws if none is whole. */
export function parse(text: string): { puzzles: Puzzle[]; notices: Notice[] };

/** A puzzle of 3 to 500 a side, within the judge's limits up to 50. A seed gives the same one in every release. */
export function generate(options: { size: number; seed: number }): Puzzle;
