// What each listing's variables hold in a frame, the busiest first.

import { arrow, cellName, holeName, label, pieceName } from "../../base/text/names.js";
import { UNSEEN, USED } from "../stage/marks.js";
import { subjectOf } from "../stage/scene.js";
import { coordinate, list, shapeList, single } from "./entries.js";

/** @import { Trace } from "../../core/trace.js" */
/** @import { Cell, Frame, Phase, Side, Strategy } from "../../core/types.js" */
/** @import { Entry, Variable } from "./entries.js" */
/** @typedef {(Variable | false | null | undefined)[]} Rows */

/** @type {(side: Side, id: number) => string} */
const nameOf = (side, id) => (side === "board" ? holeName(id) : pieceName(id));
/** @type {(frame: Frame, side: Side) => number} */
const foundCount = (frame, side) => frame[side].states.findLastIndex((state) => state !== UNSEEN) + 1;
/** @param {Frame} frame */
const turnsOf = ({ event }) => (event && "turns" in event ? event.turns : 0);

/**
 * One entry for each shape found so far, with the one being worked on in sight.
 * @param {string} name
 * @param {Frame} frame
 * @param {Side} side
 * @param {{ text?: (id: number) => string, labelled?: boolean }} [options]
 */
function perShape(name, frame, side, { text, labelled } = {}) {
  const current = subjectOf(frame, side)?.id;
  /** @type {(id: number) => Entry} */
  const entry = (id) => ({
    name: { side, id, text: labelled ? String(label(id)) : nameOf(side, id) },
    text: text && `:${text(id)}`,
    stress: id === current ? "current" : undefined,
  });
  return list(name, foundCount(frame, side), entry, current);
}

/** @param {Frame} frame */
function used(frame, labelled = false) {
  const text = (/** @type {number} */ id) => (frame.table.states[id] === USED ? "T" : "F");
  return perShape("used", frame, "table", { text, labelled });
}

/**
 * The flood's queue or stack and the cells that it has collected, or the list just made from them.
 * @param {Trace} trace
 * @param {Frame} frame
 * @returns {Rows | undefined} Nothing, unless a shape is being found.
 */
function finding({ traversal }, frame) {
  const { event, flood, flat: lens } = frame;
  if (!event || !("side" in event)) return undefined;
  const { side } = event;
  const subject = subjectOf(frame, side);
  if (subject && ["found", "shifted", "sorted"].includes(event.kind)) {
    return [shapeList("cells", side, subject, side === "board" ? lens.hole : lens.piece)];
  }
  if (event.kind === "path-stored") return [path("path", side === "board" ? lens.holePath : lens.piecePath)];
  if (!flood) return undefined;

  /** @type {(name: string, cells: Cell[], count: number, end: "before" | "after") => Variable} */
  const part = (name, cells, count, end) => {
    const focus = end === "before" ? cells.length : 0;
    const variable = list(name, cells.length, (index) => coordinate(side, cells[index]), focus);
    return { ...variable, [end]: count - variable.entries.length };
  };
  return [
    traversal === "bfs"
      ? part("queue", flood.waiting, flood.waitingCount, "after")
      : part("stack", flood.waiting, flood.waitingCount, "before"),
    part("cells", flood.cells, flood.cellCount, "before"),
  ];
}

/** @type {(name: string, steps: Cell[]) => Variable} */
const path = (name, steps) => list(name, steps.length, (index) => ({ text: arrow(steps[index]) }));

/**
 * The hole and the piece that are being compared, with the first difference stressed.
 * @param {Trace} trace
 * @param {Frame} frame
 * @returns {Rows}
 */
function pair({ strategy, mistake }, frame) {
  const { hole, piece, flat: lens, event } = frame;
  const turns = strategy === "rotate-piece" ? turnsOf(frame) : 0;
  const rows =
    mistake === "direction-path"
      ? [hole && path("hole", lens.holePath), piece && path("piece", lens.piecePath)]
      : [
          hole && shapeList("hole", "board", hole, lens.hole),
          piece && shapeList("piece", "table", piece, lens.piece, turns),
        ];
  if (event?.kind === "compared" && !event.fits) {
    for (const entry of rows.map((row) => row?.entries[event.matched])) if (entry) entry.stress = "miss";
  }
  return rows;
}

/** @type {(frame: Frame, phase: Phase) => Rows} */
const bothLists = (frame, phase) => [
  perShape("holes", frame, "board"),
  phase !== "find-holes" && perShape("pieces", frame, "table"),
];

/** @type {(name: string, frame: Frame, side: Side) => Variable} */
function sizes(name, frame, side) {
  const counts = new Uint32Array(frame[side].states.length);
  for (const owner of frame[side].owners) if (owner >= 0) counts[owner]++;
  return {
    ...perShape(name, frame, side, { text: (id) => String(counts[id]), labelled: true }),
    brackets: "{}",
  };
}

/**
 * The labels on their way through the queue, read off the table that they left or will fill.
 * @param {Frame} frame
 */
function pouring({ event, table: { owners, rows, cols } }) {
  if (event?.kind !== "poured-out" && event?.kind !== "poured-in") return undefined;
  return list("queue", event.waiting, (index) => {
    /** @type {Cell} */
    const cell =
      event.kind === "poured-out"
        ? [Math.floor(index / cols), index % cols]
        : [index % rows, event.col - 1 - Math.floor(index / rows)];
    const owner = owners[cell[0] * cols + cell[1]];
    return { text: String(owner < 0 ? 0 : label(owner)), place: { side: "table", cell } };
  });
}

/** @type {(frame: Frame) => Rows} */
function walking({ event, hole, piece, flat: lens }) {
  if (!hole || !piece || lens.walk.length === 0) return [];
  const start = piece.first;
  const missed = event?.kind === "probed" && !event.hit;
  /** @type {(index: number) => Entry} */
  const entry = (index) => ({
    ...coordinate("table", [start[0] + lens.walk[index][0], start[1] + lens.walk[index][1]]),
    stress: missed && index === lens.walk.length - 1 ? "miss" : undefined,
  });
  return [
    { ...list("seen", lens.walk.length, entry, lens.walk.length), brackets: "{}" },
    single("dy, dx", { text: cellName([hole.first[0] - start[0], hole.first[1] - start[1]]) }),
  ];
}

/** @type {(frame: Frame, side: Side) => Variable | undefined} */
function labelOf(frame, side) {
  const id = subjectOf(frame, side)?.id;
  if (id === undefined) return undefined;
  return single(side === "board" ? "hole" : "piece", { name: { side, id, text: String(label(id)) } });
}

/** @type {(frame: Frame) => Rows} */
function keying(frame) {
  const side = frame.hole ? "board" : "table";
  const subject = subjectOf(frame, side);
  const { forms, least } = frame.flat;
  if (!subject) return [];
  if (typeof least === "number" && frame.event?.kind !== "keyed")
    return [shapeList("key", side, subject, forms[least], least)];
  return forms.map((form, turns) =>
    shapeList(turns === least ? "key" : `forms[${turns}]`, side, subject, form, turns),
  );
}

/** @type {(frame: Frame) => Variable} */
function bins({ bins }) {
  /** @type {(index: number) => Entry} */
  const entry = (index) => {
    const { key, count, current } = bins[index];
    return { picture: key, text: `:${count}`, stress: current ? "current" : undefined };
  };
  return {
    ...list(
      "bins",
      bins.length,
      entry,
      bins.findIndex((bin) => bin.current),
    ),
    brackets: "{}",
  };
}

/** @type {Record<Strategy, (trace: Trace, frame: Frame, phase: Phase) => Rows>} */
const ROWS = {
  "rotate-piece": (trace, frame, phase) =>
    phase === "match"
      ? [
          ...pair(trace, frame),
          frame.piece && single("turn", turnsOf(frame)),
          used(frame),
          single("filled", frame.filled),
        ]
      : [...(finding(trace, frame) ?? []), ...bothLists(frame, phase)],

  "rotate-table": (trace, frame, phase) => [
    ...(phase === "match"
      ? [
          ...walking(frame),
          labelOf(frame, "board"),
          labelOf(frame, "table"),
          frame.hole && single("turn", frame.table.turns),
          used(frame, true),
          single("filled", frame.filled),
        ]
      : (finding(trace, frame) ?? [pouring(frame)])),
    sizes("hole_size", frame, "board"),
    phase !== "find-holes" && sizes("piece_size", frame, "table"),
  ],

  "rotate-board": (trace, frame, phase) => [
    ...(finding(trace, frame) ?? pair(trace, frame)),
    ...(phase === "round"
      ? [
          single("turn", trace.bands.findLastIndex((band) => band.start < frame.step) - 1),
          used(frame),
          single("filled", frame.filled),
        ]
      : [perShape("pieces", frame, "table")]),
  ],

  canonical: (trace, frame, phase) =>
    phase === "key-pieces" || phase === "look-up"
      ? [...keying(frame), bins(frame), phase === "look-up" && single("filled", frame.filled)]
      : [...(finding(trace, frame) ?? []), ...bothLists(frame, phase)],
};

/**
 * @param {Trace} trace
 * @param {Frame} frame
 * @returns {Variable[]}
 */
export function variablesOf(trace, frame) {
  const { phase } = trace.bands.find((band) => frame.step <= band.end) ?? trace.bands[0];
  return ROWS[trace.strategy === "rotate-matrix" ? "rotate-piece" : trace.strategy](
    trace,
    frame,
    phase,
  ).flatMap((row) => row || []);
}
