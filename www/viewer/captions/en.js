// What happened and why, for every kind of event.

import { counted } from "../../base/text/en.js";
import { say } from "../../base/text/sentence.js";
import { cell, col, FORMULA, MATRIX_FORMULA, row, same, wrong } from "./context.js";

/** @import { Captions, Context, Lines } from "./context.js" */

/** @param {number} count */
const cells = (count) => counted(count, "cell");

/** @type {Record<import("../../core/types.js").Phase, Lines>} */
const PHASES = {
  "find-holes": [
    say`Scan game_board row by row for holes.`,
    say`A hole is a group of 0s joined by their edges.`,
  ],
  "find-pieces": [
    say`Scan the table row by row for pieces.`,
    say`A piece is a group of 1s joined by their edges.`,
  ],
  "turn-table": [
    say`Make three turned copies of the labelled table.`,
    say`Between them, the four tables hold every turn of every piece.`,
  ],
  match: [
    say`Take the holes one by one, and try the unused pieces on each.`,
    say`Taking the first fit is safe: any piece that fits is as good as any other.`,
  ],
  round: [
    say`Start a round: turn the board, then try every hole that is left.`,
    say`In four rounds, each hole meets the pieces in all four turns.`,
  ],
  "key-pieces": [
    say`Give each piece a key, and count the pieces by key.`,
    say`A key is the same however its shape is turned.`,
  ],
  "look-up": [
    say`Give each hole its key, and look for a piece under that key.`,
    say`One look-up replaces trying every piece.`,
  ],
};

const TIES = say`The mistake: it sorts by row + column, and cells that tie keep their old order.`;

/** @type {(count: number, onward: string, back: string) => string} */
const way = (count, onward, back) => `${Math.abs(count)} ${count < 0 ? back : onward}`;

/** @param {Context} c */
const moved = ({ followed: f }) =>
  f && !same(f.before, f.after) ? say`${f.mark} goes from ${cell(f.before)} to ${cell(f.after)}. ` : [];

/** @param {Context} c */
const reordered = ({ followed: f }) =>
  f && f.places[0] !== f.places[1]
    ? say`${f.mark} moves from place ${f.places[0]} to place ${f.places[1]}. `
    : [];

/** @type {Captions["events"]["compared"]} */
function fitted(e, c) {
  if (c.mistake === "direction-path")
    return [
      say`${c.piece} and ${c.hole} have the same directions, so they are taken as equal.`,
      c.miss
        ? say`The mistake: they are different shapes, and part at ${wrong(c.miss.at)}.`
        : say`This time the shapes are equal too.`,
    ];
  if (c.pieceSize < c.holeSize)
    return [
      say`Every cell of ${c.piece} lies inside ${c.hole}, so it is accepted.`,
      say`The mistake: it leaves ${cells(c.holeSize - c.pieceSize)} empty beside it.`,
    ];
  const what = say`The two ${c.strategy === "rotate-matrix" ? "matrices" : "lists"} are equal, so ${c.piece} fits ${c.hole}.`;
  if (e.turns >= 4) return [what, say`The mistake: this is its mirror image, which the rules forbid.`];
  if (c.strategy === "rotate-matrix")
    return [what, say`They have the same size, and the same 0 or 1 in every place.`];
  return [
    what,
    e.turns
      ? say`After ${counted(e.turns, "turn")}, with a shift and a sort after each, every entry agrees.`
      : say`Both were shifted and sorted, so one == tells that the shapes are the same.`,
  ];
}

/** @type {Captions["events"]["compared"]} */
function missed(e, c) {
  const { miss } = c;
  const entry = e.matched + 1;
  if (c.mistake === "direction-path")
    return [say`The directions of ${c.piece} and ${c.hole} differ at step ${entry}.`];
  if (!miss) return [say`${c.piece} and ${c.hole} differ at entry ${entry}.`];
  if (c.strategy === "rotate-matrix")
    return [
      say`The matrices differ at ${wrong(miss.at)}: ${c.piece} has a ${miss.side === "table" ? 1 : 0} there, and ${c.hole} does not.`,
      say`Entries are compared row by row, and one difference is enough.`,
    ];
  if (miss.why === "order")
    return [
      say`The lists of ${c.piece} and ${c.hole} differ at entry ${entry}, ${wrong(miss.at)}.`,
      say`The mistake: that cell is in both, only at another place in the list.`,
    ];
  const what =
    miss.why === "uncovered"
      ? say`${c.piece} does not fit ${c.hole}: it leaves ${wrong(miss.at)} uncovered.`
      : say`${c.piece} does not fit ${c.hole}: its cell ${miss.mark} ${wrong(miss.at)} sticks out.`;
  if (e.turns > 0 && c.mistake === "no-realign")
    return [what, say`The mistake: the piece was not shifted back to the corner after turning.`];
  if (e.turns > 0 && c.mistake === "square-padding")
    return [what, say`The mistake: the blank rows of its square box turned with it.`];
  const next =
    c.strategy === "rotate-board" || e.turns % 4 === 3 ? "this piece is passed over" : "it needs a turn";
  return [
    what,
    say`${e.turns ? "Shifted and sorted again, the" : "The"} lists first differ at entry ${entry}, so ${next}.`,
  ];
}

/** @type {Captions["events"]} */
const events = {
  began: (e) => PHASES[e.phase],
  started: (e, c) => [
    say`The scan meets an unvisited ${e.side === "board" ? 0 : 1} at ${cell(e.at)}, so ${c.shape} starts here.`,
    c.strategy === "rotate-table"
      ? say`Each of its cells will get the label ${c.label}. Labels start at 2, since 0 and 1 are taken.`
      : say`A flood from this cell will collect every ${e.side === "board" ? 0 : 1} that is joined to it by an edge.`,
  ],
  queued: (e, c) => [
    same(e.at, e.from)
      ? say`${cell(e.at)} goes into the queue first.`
      : say`${cell(e.at)} is a new neighbour of ${cell(e.from)}, so it joins the queue.`,
    c.mistake === "late-visited"
      ? say`The mistake: it is not marked yet, so another neighbour can add it again.`
      : say`It is marked as visited now, so that it can never be added twice.`,
  ],
  visited(e, c) {
    if (c.traversal === "dfs") {
      const what = same(e.at, e.from)
        ? say`DFS enters ${cell(e.at)}, the first cell of ${c.shape}.`
        : say`DFS goes on from ${cell(e.from)} to ${cell(e.at)}, and adds it to ${c.shape}.`;
      return [what, say`It follows the first new neighbour at once, trying ${c.arrows} in that order.`];
    }
    if (c.repeated)
      return [
        say`${wrong(e.at)} leaves the queue again, and is added to ${c.shape} twice.`,
        say`The mistake: two neighbours queued it before it was marked.`,
      ];
    return [
      say`${cell(e.at)} leaves the front of the queue, and is added to ${c.shape}.`,
      say`Its neighbours are checked next, in the order ${c.arrows}.`,
    ];
  },
  "stepped-back": (e) =>
    same(e.at, e.to)
      ? [
          say`The first cell, ${cell(e.at)}, has no new neighbour left, so DFS is done.`,
          say`The stack is empty.`,
        ]
      : [
          say`${cell(e.at)} has no new neighbour left, so DFS steps back to ${cell(e.to)}.`,
          say`This is a recursive call returning.`,
        ],
  found(e, c) {
    const what = say`Nothing is left to visit, so ${c.shape} is complete, with ${cells(e.size)}.`;
    if (c.mistake === "box-neighbour")
      return [what, say`The mistake: its box is cut from the grid, with whatever else lies in that box.`];
    if (c.mistake === "joined-key")
      return [what, say`The mistake: (1,10) and (11,0) are both marked as “110”, so a cell can be skipped.`];
    return [
      what,
      c.strategy === "rotate-table"
        ? say`That count is kept under its label, ${c.label}.`
        : say`Its list still says where it lies, and in what order it was found.`,
    ];
  },
  "matrix-cut": (e, c) => [
    say`A box closes round ${c.shape}, and makes it a ${row(e.rows)}×${col(e.cols)} matrix.`,
    say`Only its own cells become 1s, and where it lay is forgotten.`,
  ],
  shifted: ({ origin }, c) =>
    c.strategy === "rotate-board"
      ? [
          say`Shift ${c.shape}: subtract its first cell, (${row(origin[0])},${col(origin[1])}), from every cell.`,
          say`${moved(c)}Cells become offsets, and a column may be negative.`,
        ]
      : [
          say`Shift ${c.shape} to the corner: subtract its ${row("smallest row")}, ${row(origin[0])}, and its ${col("smallest column")}, ${col(origin[1])}.`,
          say`${moved(c)}Where the shape lay no longer matters.`,
        ],
  sorted: (_, c) => [
    say`Sort the list, so that ${c.shape} forgets the order it was found in.`,
    c.mistake === "sort-ties"
      ? TIES
      : say`${reordered(c)}Sorted by ${row("row")} and then by ${col("column")}, equal shapes are equal lists.`,
  ],
  "path-stored": (_, c) => [
    say`${c.shape} is stored as the directions that DFS took: ${c.path || "none"}.`,
    say`The mistake: stepping back leaves no mark, so different shapes can share one list.`,
  ],
  dropped: (e, c) => [
    say`${c.piece} is lost, because its list equals that of ${c.pieceOf(e.twin)}.`,
    say`The mistake: a set keeps only one of each shape.`,
  ],
  chosen: (_, c) =>
    c.strategy === "canonical"
      ? [
          say`To find the key of ${c.shape}, start from its own list.`,
          say`That is the first of its four forms.`,
        ]
      : [
          say`Look for a piece to fill ${c.hole}, which has ${cells(c.holeSize)}.`,
          say`Only a piece of the very same shape leaves no gap.`,
        ],
  skipped: (_, c) => [
    say`${c.piece} has ${cells(c.pieceSize)} and ${c.hole} has ${c.holeSize}, so it is skipped.`,
    say`Each hole tries the unused pieces one by one, and no turn changes the number of cells.`,
  ],
  "boxes-compared": (e, { piece, hole, boxes }) => [
    e.same
      ? say`${piece} and ${hole} have the same height and width.`
      : boxes
        ? say`${piece} is ${boxes.piece} and ${hole} is ${boxes.hole}, so they cannot be equal.`
        : say`${piece} and ${hole} differ in height or width.`,
    e.same
      ? say`Only now is it safe to compare their entries.`
      : say`A turn swaps height and width, so it may put that right.`,
  ],
  compared: (e, c) => (e.fits ? fitted : missed)(e, c),
  "piece-turned"(_, c) {
    if (c.mistake === "square-padding")
      return [
        say`${c.piece} turns clockwise.`,
        say`The mistake: its whole square box turns, blank rows and all.`,
      ];
    if (!c.followed) return [say`${c.piece} turns clockwise: ${FORMULA}.`];
    const [down, across] = c.followed.before;
    return [
      say`${c.piece} turns clockwise. Follow ${c.followed.mark}: ${row(way(down, "down", "up"))} becomes ${row(way(down, "left", "right"))}, and ${col(way(across, "right", "left"))} becomes ${col(way(across, "down", "up"))}.`,
      c.mistake === "no-realign"
        ? say`The mistake: the piece has swung away from the corner, and nothing shifts it back.`
        : say`Left is negative, so ${FORMULA}. The next step shifts the piece back to the corner.`,
    ];
  },
  "row-turned": (e, { piece, turning: t }) =>
    t
      ? [
          say`${piece} turns clockwise: ${row(`row ${e.row}`)} becomes ${row(`column ${t.col}`)}, and ${col("left to right")} becomes ${col("top to bottom")}.`,
          say`Rows become columns, so height and width swap (${row(t.before.rows)}×${col(t.before.cols)} → ${col(t.after.rows)}×${row(t.after.cols)}): ${MATRIX_FORMULA}.`,
        ]
      : [say`${piece} turns clockwise: ${row(`row ${e.row}`)} becomes a column.`, MATRIX_FORMULA],
  "piece-flipped": (_, c) => [
    say`No turn fits, so ${c.piece} is flipped over.`,
    say`The mistake: the rules allow turning, and never flipping.`,
  ],
  "piece-shifted": (_, c) => [
    c.origin
      ? say`Shift ${c.piece} back: subtract its ${row("smallest row")}, ${row(c.origin[0])}, and its ${col("smallest column")}, ${col(c.origin[1])}.`
      : say`Shift ${c.piece} back to the corner.`,
    say`${moved(c)}Both are 0 again, as they are for ${c.hole}.`,
  ],
  "piece-sorted": (_, c) => [
    say`Sort the cells of ${c.piece} again, by ${row("row")} and then by ${col("column")}.`,
    c.mistake === "sort-ties"
      ? TIES
      : say`${reordered(c)}Lists are compared entry by entry, so the order matters.`,
  ],
  "poured-out": (e) => [
    say`${row(`Row ${e.row}`)} of the table goes into the queue, ${col("from left to right")}.`,
    say`This is for copy ${e.turns} of 3. The queue now holds ${counted(e.waiting, "value")}.`,
  ],
  "poured-in": (e) => [
    e.col
      ? say`The ${row("oldest row")} leaves the queue and becomes ${row(`column ${e.col}`)}, ${col("from top to bottom")}.`
      : say`The ${row("last row")} becomes ${row("column 0")}, and the table has turned ${e.turns * 90}°.`,
    say`Rows out from the top, columns in from the right: that is one clockwise turn.`,
  ],
  "table-chosen": (e, c) => [
    e.turns
      ? say`Nothing fitted ${c.hole}, so try the table after ${counted(e.turns, "turn")}.`
      : say`Try the unturned table first for ${c.hole}.`,
    say`Its unused pieces are taken in the order that a scan meets them.`,
  ],
  "walk-started": (e, c) => [
    say`${c.piece} is as large as ${c.hole}, so a cursor goes on the first cell of each.`,
    say`From ${cell(e.at)} one cursor walks the piece, and the other copies its moves.`,
  ],
  probed: (e, c) =>
    e.hit
      ? [
          say`${cell(e.at)} of ${c.piece} has its match in ${c.hole}, so the walk goes on.`,
          say`The same offset from the hole's first cell lands on label ${c.label}.`,
        ]
      : [
          say`${wrong(e.at)} of ${c.piece} has no match in ${c.hole}, so the walk ends.`,
          say`The same offset from the hole's first cell does not land on label ${c.label}.`,
        ],
  "board-turned": (e) => [
    say`The whole board turns clockwise (turn ${e.turns} of 4).`,
    say`The ${row("top row")} becomes the ${row("right column")}. Pieces stay still, and the holes are found afresh.`,
  ],
  postponed: (_, c) => [
    say`No piece fits ${c.hole} the way it lies now.`,
    say`It gets another chance after the next turn of the board.`,
  ],
  formed: (e, c) => [
    say`Turn ${c.shape}, shift it and sort it, to get form ${e.turns + 1} of 4.`,
    say`Any turned copy of it would give these same four forms.`,
  ],
  keyed: (e, c) => [
    say`Form ${e.turns + 1} is the least of the four lists, so it is the key of ${c.shape}.`,
    say`Lists are compared entry by entry, like words in a dictionary.`,
  ],
  binned: (e, c) => [
    say`${c.piece} drops into the bin for its key, which now holds ${e.count}.`,
    say`Bins count pieces, so that repeats are not lost.`,
  ],
  "looked-up": (e, c) => [
    say`The bin for the key of ${c.hole} holds ${e.count ? counted(e.count, "piece") : "no piece"}.`,
    e.count
      ? say`Equal keys mean equal shapes after some turn.`
      : say`No other bin can help, since their keys differ.`,
  ],
  placed: (e, c) => [
    say`${c.piece} goes into ${c.hole}, and fills ${cells(e.size)}.`,
    c.mistake === "reuse-piece"
      ? say`The mistake: it also stays on the table, to be used again.`
      : c.strategy === "rotate-board"
        ? say`The hole is painted over, so later rounds will not find it.`
        : say`It is now used, and will not be tried again.`,
  ],
  "left-empty": (_, c) => [say`No piece was placed in ${c.hole}, so it stays empty.`, c.reason],
  finished: (e, c) => [
    say`Every hole has been tried, and the answer is ${e.filled}.`,
    c.mistake
      ? say`That is what code with this mistake returns. ${c.right === undefined ? "" : c.right === e.filled ? "Here it happens to be right." : { text: `The right answer is ${c.right}.`, role: "miss" }}`
      : say`No choice of pieces could fill more cells.`,
  ],
};

/** @type {Captions} */
export default {
  events,
  repeats({ repeats, earned, phase, isWholePhase }, c) {
    const kept =
      { "rotate-table": "labelled and counted", "rotate-matrix": "flooded and cut out" }[
        String(c.strategy)
      ] ?? "flooded, shifted and sorted";
    if (phase.startsWith("find") && !isWholePhase)
      return [
        say`The scan goes on, and finds ${counted(repeats, phase === "find-holes" ? "more hole" : "more piece")}.`,
        say`Each is ${kept} in the same way.`,
      ];
    if (phase === "find-pieces")
      return [
        say`On the table, the same scan finds ${counted(repeats, "piece")} from the 1s.`,
        say`Each is ${kept} in the same way.`,
      ];
    if (phase === "key-pieces")
      return [
        say`Keys are found for ${counted(repeats, "more piece")}.`,
        say`Each drops into the bin for its key.`,
      ];
    return [
      say`In the same way, ${counted(repeats, "more hole")} ${repeats === 1 ? "is" : "are"} tried.`,
      earned ? say`That fills ${counted(earned, "more cell")}.` : say`No piece is placed.`,
    ];
  },
  parting: {
    "reuse-piece": say`The mistake: this piece is placed already, but was never marked as used.`,
    "joined-key": say`The mistake: a cell was just skipped. Two cells share a mark, as (1,10) and (11,0) share “110”.`,
  },
  guess: [say`Every hole has been tried. What is the answer?`],
};
