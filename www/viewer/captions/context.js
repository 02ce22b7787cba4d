// What the sentences of every language need to know about a frame.

import {
  arrow,
  cellName,
  followedCell,
  holeName,
  label,
  markName,
  piecePart,
  signed,
} from "../../base/text/names.js";
import { say } from "../../base/text/sentence.js";

/** @import { Text } from "../../base/state/words.js" */
/** @import { Part } from "../../base/text/sentence.js" */
/** @import { Beat, Cell, Frame, Lens, Mistake, Phase, RunFacts, Tour, TraceEvent } from "../../core/types.js" */

/** @typedef {Pick<RunFacts, "strategy" | "traversal" | "mistake" | "order"> & { tour?: Tour }} Run */
/** @typedef {Beat & { phase: Phase, isWholePhase: boolean }} Repeats */
/** @typedef {ReturnType<typeof contextOf>} Context */
/** @typedef {[what: Part[], why?: Part[]]} Lines */

/**
 * @typedef {object} Captions
 * @property {{ [Kind in TraceEvent["kind"]]: (event: Extract<TraceEvent, { kind: Kind }>, context: Context) => Lines }} events
 * @property {(beat: Repeats, context: Context) => Lines} repeats
 * @property {Partial<Record<Mistake, Part[]>>} parting For a mistake that leaves the right run by an ordinary event.
 * @property {Lines} guess In place of the last caption, while the answer is hidden.
 */

/** Words in the colour of a row. @param {string | number} text @returns {Part} */
export const row = (text) => ({ text: typeof text === "number" ? signed(text) : text, role: "row" });

/** Words in the colour of a column. @param {string | number} text @returns {Part} */
export const col = (text) => ({ ...row(text), role: "col" });

/** @param {readonly number[]} at @returns {Part} */
export const cell = (at) => ({ text: cellName(at), role: "cell" });

/** @param {Cell} at @returns {Part} */
export const wrong = (at) => ({ text: cellName(at), role: "miss" });

/** @param {readonly number[]} one @param {readonly number[]} other */
export const same = (one, other) => `${one}` === `${other}`;

/** A turn swaps the two numbers, and each keeps its colour. */
export const FORMULA = say`(${row("r")}, ${col("c")}) → (${col("c")}, ${row("−r")})`;
export const MATRIX_FORMULA = say`new[${col("c")}][${row("h−1−r")}] = old[${row("r")}][${col("c")}]`;

/** The cell that the reader follows through a turn, a shift or a sort. @param {Lens} lens @param {number | null} [picked] */
function follow(lens, picked) {
  if (lens.kind !== "change") return undefined;
  const { mark, before, after } = followedCell(lens, picked);
  const places = [lens.before, lens.after].map((list) => 1 + list.findIndex((spot) => spot.mark === mark));
  return { mark: markName(mark), before, after, places };
}

/** The one cell that the picture and the lists mark too. @param {Lens} lens */
function missOf(lens) {
  if (!("miss" in lens) || !lens.miss) return undefined;
  const list = lens.miss.side === "board" ? lens.hole : lens.piece;
  const spot = ("cells" in list ? list.cells : list)[lens.miss.index];
  return { ...lens.miss, mark: spot && lens.miss.side === "table" ? markName(spot.mark) : "" };
}

/**
 * @param {Frame} frame
 * @param {Run} run
 * @param {Text} text
 * @param {number | null} [followed]
 */
export function contextOf(frame, { strategy, traversal, mistake, order, tour }, text, followed) {
  const { event, lens, flood, gap } = frame;
  /** @type {Part} */
  const hole = { text: text.hole(holeName(frame.hole?.id ?? 0)), role: "hole" };
  const piece = piecePart(frame.piece?.id ?? 0, text);
  /** @param {{ rows: number, cols: number }} matrix */
  const sizeOf = ({ rows, cols }) => say`${row(rows)}×${col(cols)}`;
  return {
    strategy,
    traversal,
    mistake,
    right: tour?.right,
    hole,
    piece,
    shape: frame.hole ? hole : piece,
    holeSize: frame.hole?.size ?? 0,
    pieceSize: frame.piece?.size ?? 0,
    label: label((frame.hole ?? frame.piece)?.id ?? 0),
    arrows: order.map(arrow).join(" "),
    path: lens.kind === "paths" ? (frame.hole ? lens.holePath : lens.piecePath).map(arrow).join(" ") : "",
    followed: follow(lens, followed),
    origin: lens.kind === "change" ? lens.origin : undefined,
    miss: missOf(lens),
    boxes: lens.kind === "matrix-pair" ? { hole: sizeOf(lens.hole), piece: sizeOf(lens.piece) } : undefined,
    turning: lens.kind === "matrix-turn" ? lens : undefined,
    /** Whether the event's cell is in the flood's list more than once. */
    repeated: event?.kind === "visited" && (flood?.cells ?? []).filter((at) => same(at, event.at)).length > 1,
    /** @param {number} id */
    pieceOf: (id) => piecePart(id, text),
    reason: gap ? text.reason(gap, piecePart(gap.piece ?? 0, text)) : [],
  };
}
