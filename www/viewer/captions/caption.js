// One sentence for a frame, and a second that says why.

import { arrow, cellName, holeName, label, pieceName } from "../../base/text/names.js";
import { capitalized } from "../../base/text/sentence.js";
import en from "./en.js";
import ko from "./ko.js";

/** @import { Cell, Frame, TraceEvent } from "../../core/types.js" */
/** @import { Run } from "../stage/scene.js" */
/** @import { Text } from "../../base/state/words.js" */
/** @import { Part } from "../../base/text/sentence.js" */

/** @typedef {ReturnType<typeof context>} Context */
/** @typedef {[what: Part[], why?: Part[]]} Lines */
/** @typedef {{ [Kind in TraceEvent["kind"]]: (event: Extract<TraceEvent, { kind: Kind }>, context: Context) => Lines }} Captions */

/** @param {number} id @param {Text} text @returns {Part} */
const holePart = (id, text) => ({ text: text.hole(holeName(id)), role: "hole", id });

/** @param {number} id @param {Text} text @returns {Part} */
export const piecePart = (id, text) => ({ text: text.piece(pieceName(id)), role: "piece", id });

/**
 * What the sentences of every language need.
 * @param {Frame} frame
 * @param {Run} run
 * @param {Text} text
 */
function context(frame, run, text) {
  const hole = holePart(frame.hole?.id ?? 0, text);
  const piece = piecePart(frame.piece?.id ?? 0, text);
  const subject = frame.hole ?? frame.piece;
  const event = frame.event;
  return {
    ...run,
    frame,
    lens: frame.flat,
    hole,
    piece,
    shape: frame.hole ? hole : piece,
    holeSize: frame.hole?.size ?? 0,
    pieceSize: frame.piece?.size ?? 0,
    label: label(subject?.id ?? 0),
    arrows: run.order.map(arrow).join(" "),
    path: (frame.hole ? frame.flat.holePath : frame.flat.piecePath).map(arrow).join(" "),
    /** Whether the event's cell is in the flood's list more than once. */
    repeated:
      event?.kind === "visited" &&
      (frame.flood?.cells.filter((cell) => `${cell}` === `${event.at}`).length ?? 0) > 1,
    /** @param {number} id */
    pieceOf: (id) => piecePart(id, text),
    /** @param {Cell} cell @returns {Part} */
    cell: (cell) => ({ text: cellName(cell), role: "cell" }),
    /** @param {Cell} cell @returns {Part} */
    miss: (cell) => ({ text: cellName(cell), role: "miss" }),
    /** @param {Cell} one @param {Cell} other */
    same: (one, other) => `${one}` === `${other}`,
    reason: frame.gap ? text.reason(frame.gap, piecePart(frame.gap.piece ?? 0, text)) : [],
  };
}

/**
 * @param {Frame} frame
 * @param {Run} run
 * @param {Text} text
 * @param {{ hideAnswer?: boolean }} [options]
 * @returns {{ what: Part[], why: Part[] }}
 */
export function caption(frame, run, text, { hideAnswer } = {}) {
  const { event } = frame;
  /** @type {Partial<import("../../base/text/sentence.js").Part[][]>} */
  let lines = text.opening(run);
  if (hideAnswer && event?.kind === "finished") lines = text.guess;
  else if (event)
    lines = { en, ko }[text.lang][event.kind](/** @type {any} */ (event), context(frame, run, text));
  return { what: capitalized(lines[0] ?? []), why: capitalized(lines[1] ?? []) };
}
