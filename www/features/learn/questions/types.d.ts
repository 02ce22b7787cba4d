import type { Cell, Layer, Side } from "../../../core/types.js";

/** A cell, yes or no, or the index of a form or a bin. */
export type Answer = Cell | boolean | number;

interface Asked<Kind, Value> {
  kind: Kind;
  choices: Value[];
  right: Value;
}

/** Which cell is queued next, taken from the queue next, or entered next by DFS. */
export interface FloodQuestion extends Asked<"queue" | "take" | "enter", Cell> {
  side: Side;
  layer: Layer;
  /** The cell whose neighbours are being tried. */
  current?: Cell;
  steppedBack: boolean;
  order: Cell[];
  waiting: Cell[];
  waitingCount: number;
  collected: Cell[];
}

export type FloodFault = "outside" | "blank" | "marked" | "far" | "later" | "behind" | "taken" | "unqueued";

/** Where `before[index]` goes or, in a sort, which cell becomes `after[index]`. */
export interface ListQuestion extends Asked<"shift" | "turn" | "sort", Cell> {
  /** Absent for a hole. */
  piece?: number;
  before: Cell[];
  after: Cell[];
  index: number;
  /** What a shift subtracts, and whether that is the first cell rather than the corner of the box. */
  origin: Cell;
  fromFirst: boolean;
}

export interface FitQuestion extends Asked<"fit", boolean> {
  hole: number;
  piece: number;
  holeCells: Cell[];
  pieceCells: Cell[];
  /** How many entries agree. A walk compares no lists, and has none. */
  matched?: number;
  miss?: Cell;
}

export interface LeastQuestion extends Asked<"least", number> {
  piece?: number;
  forms: Cell[][];
}

export interface BinQuestion extends Asked<"bin", number> {
  hole: number;
  forms: Cell[][];
  least: number;
  bins: { key: Cell[]; count: number; piece: number }[];
}

export interface GridQuestion extends Asked<"grid", Cell> {
  side: Side;
  rows: number;
  cols: number;
  /** The cells of the grid's shapes, if it is small enough to draw. */
  drawn?: { before: Cell[]; after: Cell[] };
  cell: Cell;
}

export type Question =
  FloodQuestion | ListQuestion | FitQuestion | LeastQuestion | BinQuestion | GridQuestion;

/** What every picture of a question takes. `answer` is the latest one given. */
export interface Shown<Kind extends Question> {
  question: Kind;
  answer?: Kind["right"];
  onAnswer?: (answer: Kind["right"]) => void;
}
