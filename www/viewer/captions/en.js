// What happened and why, for every kind of event.

import { counted } from "../../base/text/en.js";
import { say } from "../../base/text/sentence.js";

/** @param {number} count */
const cells = (count) => counted(count, "cell");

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

/** @type {import("./caption.js").Captions} */
export default {
  began: (e) => [PHASES[e.phase][0], PHASES[e.phase][1]],
  started: (e, c) => [
    say`The scan meets an unvisited ${e.side === "board" ? 0 : 1} at ${c.cell(e.at)}, so ${c.shape} starts here.`,
    c.strategy === "rotate-table"
      ? say`Each of its cells will get the label ${c.label}. Labels start at 2, since 0 and 1 are taken.`
      : say`A flood from this cell will collect the rest of it.`,
  ],
  queued: (e, c) => [
    c.same(e.at, e.from)
      ? say`${c.cell(e.at)} goes into the queue first.`
      : say`${c.cell(e.at)} is a new neighbour of ${c.cell(e.from)}, so it joins the queue.`,
    c.mistake === "late-visited"
      ? say`The mistake: it is not marked yet, so another neighbour can add it again.`
      : say`It is marked as visited now, so that it can never be added twice.`,
  ],
  visited(e, c) {
    if (c.traversal === "dfs") {
      const what = c.same(e.at, e.from)
        ? say`DFS enters ${c.cell(e.at)}, the first cell of ${c.shape}.`
        : say`DFS goes on from ${c.cell(e.from)} to ${c.cell(e.at)}, and adds it to ${c.shape}.`;
      return [what, say`It follows the first new neighbour at once, trying ${c.arrows} in that order.`];
    }
    if (c.repeated)
      return [
        say`${c.miss(e.at)} leaves the queue again, and is added to ${c.shape} twice.`,
        say`The mistake: two neighbours queued it before it was marked.`,
      ];
    return [
      say`${c.cell(e.at)} leaves the front of the queue, and is added to ${c.shape}.`,
      say`Its neighbours are checked next, in the order ${c.arrows}.`,
    ];
  },
  "stepped-back": (e, c) =>
    c.same(e.at, e.to)
      ? [
          say`The first cell, ${c.cell(e.at)}, has no new neighbour left, so DFS is done.`,
          say`The stack is empty.`,
        ]
      : [
          say`${c.cell(e.at)} has no new neighbour left, so DFS steps back to ${c.cell(e.to)}.`,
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
  shifted: (e, c) => [
    say`Subtract ${c.cell(e.origin)} from every cell, so that ${c.shape} forgets where it lay.`,
    c.strategy === "rotate-board"
      ? say`Cells become offsets from its first cell, and a column may be negative.`
      : say`Those are its smallest row and its smallest column.`,
  ],
  sorted: (_, c) => [
    say`Sort the list, so that ${c.shape} forgets the order it was found in.`,
    c.mistake === "sort-ties"
      ? say`The mistake: it sorts by row + column, and cells that tie keep their old order.`
      : say`Sorted by row and then by column, equal shapes are equal lists.`,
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
    say`No turn changes the number of cells.`,
  ],
  compared(e, c) {
    if (c.mistake === "direction-path") {
      if (!e.fits) return [say`The directions of ${c.piece} and ${c.hole} differ at step ${e.matched + 1}.`];
      return [
        say`${c.piece} and ${c.hole} have the same directions, so they are taken as equal.`,
        c.lens.miss
          ? say`The mistake: they are different shapes, and ${c.miss(c.lens.miss)} sticks out.`
          : say`This time the shapes are equal too.`,
      ];
    }
    if (e.fits && c.pieceSize < c.holeSize)
      return [
        say`Every cell of ${c.piece} lies inside ${c.hole}, so it is accepted.`,
        say`The mistake: it leaves ${cells(c.holeSize - c.pieceSize)} empty beside it.`,
      ];
    if (e.fits)
      return [
        say`The two lists are equal, so ${c.piece} fits ${c.hole}.`,
        e.turns >= 4
          ? say`The mistake: this is its mirror image, which the rules forbid.`
          : say`Every cell of the piece has its cell in the hole.`,
      ];
    if (c.lens.miss) {
      const what =
        c.pieceSize === c.holeSize
          ? say`${c.piece} has as many cells as ${c.hole}, but its cell ${c.miss(c.lens.miss)} sticks out.`
          : say`The cell ${c.miss(c.lens.miss)} of ${c.piece} sticks out of ${c.hole}.`;
      if (e.turns > 0 && c.mistake === "no-realign")
        return [what, say`The mistake: the piece was not shifted back to the origin after turning.`];
      if (e.turns > 0 && c.mistake === "square-padding")
        return [what, say`The mistake: the blank rows of its square box turned with it.`];
      return [what, say`The lists first differ at entry ${e.matched + 1}, so the comparison stops there.`];
    }
    return [
      say`The lists of ${c.piece} and ${c.hole} differ at entry ${e.matched + 1}.`,
      c.lens.hole.length ? say`The mistake: they hold the same cells, only in another order.` : [],
    ];
  },
  "matrix-cut": ({ rows, cols }, c) => [say`${c.shape} is cut out as a ${rows}×${cols} matrix.`],
  "boxes-compared": ({ same }) => [same ? say`Height and width agree.` : say`Height and width differ.`],
  "row-turned": ({ row }, c) => [say`Row ${row} of ${c.piece} becomes a column.`],
  "piece-turned": (e, c) => [
    say`No fit yet, so ${c.piece} turns clockwise (turn ${e.turns % 4} of 3).`,
    c.mistake === "square-padding"
      ? say`The mistake: its whole square box turns, blank rows and all.`
      : say`Each cell (r,c) goes to (c,−r), which swings the piece about (0,0).`,
  ],
  "piece-flipped": (_, c) => [
    say`No turn fits, so ${c.piece} is flipped over.`,
    say`The mistake: the rules allow turning, and never flipping.`,
  ],
  "piece-shifted": (_, c) => [
    say`Shift ${c.piece} back to the origin, where ${c.hole} is.`,
    say`Subtract its smallest row and its smallest column, so that both are 0 again.`,
  ],
  "piece-sorted": (_, c) => [
    say`Sort the cells of ${c.piece} again, since turning changed their order.`,
    c.mistake === "sort-ties"
      ? say`The mistake: it sorts by row + column, and cells that tie keep their old order.`
      : say`Lists are compared entry by entry, so the order matters.`,
  ],
  "poured-out": (e) => [
    say`Row ${e.row} goes into the queue, from left to right.`,
    say`This is for copy ${e.turns} of 3. The queue now holds ${counted(e.waiting, "value")}.`,
  ],
  "poured-in": (e) => [
    say`The oldest row leaves the queue and becomes column ${e.col}, from top to bottom.`,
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
    say`From ${c.cell(e.at)} one cursor walks the piece, and the other copies its moves.`,
  ],
  probed: (e, c) =>
    e.hit
      ? [
          say`${c.cell(e.at)} of ${c.piece} has its match in ${c.hole}, so the walk goes on.`,
          say`The same offset from the hole's first cell lands on label ${c.label}.`,
        ]
      : [
          say`${c.miss(e.at)} of ${c.piece} has no match in ${c.hole}, so the walk ends.`,
          say`The same offset from the hole's first cell does not land on label ${c.label}.`,
        ],
  "board-turned": (e) => [
    say`The whole board turns clockwise (turn ${e.turns} of 4).`,
    say`Placed pieces turn with it, and the holes must be found afresh.`,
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
      ? say`That is what code with this mistake returns.`
      : say`No choice of pieces could fill more cells.`,
  ],
};
