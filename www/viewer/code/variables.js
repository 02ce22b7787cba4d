// What each listing's variables hold in a frame. Those that the lens draws are left to the lens.

import { cellName, holeName, label, pieceName } from "../../base/text/names.js";
import { UNSEEN, USED } from "../../core/ids.js";

/** @import { Trace } from "../../core/trace.js" */
/** @import { Cell, Frame, Side } from "../../core/types.js" */

/**
 * @typedef {object} Entry
 * @property {string} [text]
 * @property {{ side: Side, id: number, text: string, isLabel: boolean }} [name] A shape, drawn in its colour.
 * @property {{ side: Side, cell: Cell }} [place] The cell that this entry stands for.
 * @property {boolean} [current]
 */

/**
 * @typedef {object} Variable
 * @property {string} name As the Python listing spells it.
 * @property {Entry[]} entries
 * @property {"[]" | "{}"} [brackets] None for a single value.
 * @property {number} [before] How many entries are left out at the front.
 * @property {number} [after] And how many at the back.
 */

const MOST_ENTRIES = 12;

/**
 * A window on a list.
 * @param {string} name
 * @param {number} length
 * @param {(index: number) => Entry} entryAt Is asked only for the entries that show.
 * @param {number} [focus] An index that must show.
 * @returns {Variable}
 */
function list(name, length, entryAt, focus = 0) {
  const shown = Math.min(length, MOST_ENTRIES);
  const before = Math.max(0, Math.min(focus - MOST_ENTRIES / 2, length - shown));
  const entries = Array.from({ length: shown }, (_, index) => entryAt(before + index));
  return { name, entries, brackets: "[]", before, after: length - shown - before };
}

/** The latest of some cells. @type {(name: string, side: Side, cells: Cell[], count?: number) => Variable} */
function cellList(name, side, cells, count = cells.length) {
  /** @param {number} index */
  const entry = (index) => ({ text: cellName(cells[index]), place: { side, cell: cells[index] } });
  const variable = list(name, cells.length, entry, cells.length);
  return { ...variable, before: count - variable.entries.length };
}

/** @type {(side: Side, id: number, isLabel: boolean) => Entry["name"]} */
function nameOf(side, id, isLabel) {
  const name = side === "board" ? holeName(id) : pieceName(id);
  return { side, id, text: isLabel ? String(label(id)) : name, isLabel };
}

/**
 * One entry for each shape found so far, with the one being worked on in sight.
 * @param {string} name
 * @param {Frame} frame
 * @param {Side} side
 * @param {boolean} isLabel Whether the listing knows a shape by its label.
 * @param {(id: number) => string | number} [valueAt]
 */
function perShape(name, frame, side, isLabel, valueAt) {
  const current = (side === "board" ? frame.hole : frame.piece)?.id;
  const found = frame[side].states.findLastIndex((state) => state !== UNSEEN) + 1;
  /** @type {(id: number) => Entry} */
  const entry = (id) => ({
    name: nameOf(side, id, isLabel),
    text: valueAt && `:${valueAt(id)}`,
    current: id === current,
  });
  return list(name, found, entry, current);
}

/** @type {(name: string, frame: Frame, side: Side) => Variable} */
function sizes(name, frame, side) {
  const counts = new Uint32Array(frame[side].states.length);
  for (const owner of frame[side].owners) if (owner >= 0) counts[owner]++;
  return { ...perShape(name, frame, side, true, (id) => counts[id]), brackets: "{}" };
}

/** What `rotate-table` holds while it walks. The listing adds a cell to `seen` only once it has matched. @param {Frame} frame */
function walking({ hole, piece, lens }) {
  /** @type {(Variable | null | undefined)[]} */
  const rows = [
    hole && { name: "hole", entries: [{ name: nameOf("board", hole.id, true) }] },
    piece && { name: "piece", entries: [{ name: nameOf("table", piece.id, true) }] },
  ];
  if (lens.kind !== "walk") return rows;
  const seen = lens.steps.filter(({ hit }) => hit).map(({ table }) => table);
  rows.push({ ...cellList("seen", "table", seen), brackets: "{}" });
  return [...rows, { name: "dy, dx", entries: [{ text: cellName(lens.offset) }] }];
}

/**
 * @param {Trace} trace
 * @param {Frame} frame
 * @returns {Variable[]}
 */
export function variablesOf({ strategy, bands }, frame) {
  const { phase } = bands.find((band) => frame.step <= band.end) ?? bands[0];
  const { flood } = frame;
  const labels = strategy === "rotate-table";
  const matching = phase === "match" || phase === "round";
  const hasHoles = strategy !== "rotate-board";
  const hasPieces = phase !== "find-holes";
  const rows = [
    flood && cellList("cells", frame.hole ? "board" : "table", flood.cells, flood.cellCount),
    ...(labels && matching ? walking(frame) : []),
    hasHoles && (labels ? sizes("hole_size", frame, "board") : perShape("holes", frame, "board", false)),
    hasPieces && (labels ? sizes("piece_size", frame, "table") : perShape("pieces", frame, "table", false)),
    matching &&
      perShape("used", frame, "table", labels, (id) => (frame.table.states[id] === USED ? "T" : "F")),
    (matching || phase === "look-up") && { name: "filled", entries: [{ text: String(frame.filled) }] },
  ];
  return rows.flatMap((row) => row || []);
}
