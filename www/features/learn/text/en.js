import { pieceName } from "../../../base/text/names.js";
import { at } from "../cells.js";
import { counted } from "./questions.en.js";

/** @import { Cell } from "../../../core/types.js" */

export default {
  chapters: ["The rules", "Flood fill", "Same shape", "Turning", "Matching", "Cost"],
  chaptersOfLesson: "Chapters",
  exercisesOfChapter: "Exercises",
  done: "done",
  /** @type {(done: number, all: number) => string} */
  progress: (done, all) => `${done} of ${all} exercises done.`,
  reset: "Start over",
  confirmReset: "Forget your progress, and start the lesson again?",
  inCode: "In code",
  again: "Again",
  next: "Next",
  nextQuestion: "Next question",
  skip: "Skip",
  stepBack: "Back",
  stepOn: "Step",
  exercises: {
    fill: {
      title: "Fill the holes",
      intro:
        "A piece may be turned, is used once, and must fill one whole hole. The answer is the most cells that you can fill.",
    },
    mirror: {
      title: "Turn, but never flip",
      intro: "In example 2, the piece and the hole have four cells each. Yet the answer is 0.",
    },
    neighbours: {
      title: "Cells and neighbours",
      intro:
        "A program sees only 0 and 1. It names a cell (row, col), counting from 0: first down, then across.",
    },
    queue: {
      title: "The queue and the marks",
      intro:
        "A flood fill collects one hole. In BFS, cells wait their turn in a queue, and a mark keeps each from joining twice.",
    },
    bfs: {
      title: "Be the BFS",
      intro:
        "Take the front cell of the queue, then queue its empty, unmarked neighbours in the order shown.",
    },
    dfs: {
      title: "Be the DFS",
      intro:
        "DFS has no queue. It enters the first open neighbour at once, and steps back only at a dead end.",
    },
    race: {
      title: "BFS against DFS",
      intro: "One hole, flooded both ways. Choose a cell to add or remove a wall, and both run again.",
    },
    shift: {
      title: "Shift to the origin",
      intro: "One shape in two places gives two different lists. So first make the list forget where it lay.",
    },
    sort: {
      title: "Sort the cells",
      intro: "The flood found the cells in an order of its own. Sorting makes the list forget that too.",
    },
    compare: {
      title: "Compare the lists",
      intro:
        "Once shifted and sorted, equal shapes are equal lists. A program needs nothing more to compare them.",
    },
    workbench: {
      title: "The turning workbench",
      intro: "One clockwise turn is (r,c) → (c,−r) for every cell. Then shift and sort again.",
    },
    turn: {
      title: "Turn a cell yourself",
      intro:
        "Swap the two numbers, then negate the second: (r,c) → (c,−r). Negative columns are fine until the shift.",
    },
    grid: {
      title: "Turn a whole grid",
      intro:
        "In an N×N grid the shift is always N−1 columns, so turn and shift make one formula: (r,c) → (c, N−1−r). Python's zip does the same.",
    },
    pour: {
      title: "Turn it through a queue",
      intro:
        "The same turn with no formula: pour the grid into a queue row by row, and out again column by column.",
    },
    greedy: {
      title: "Why greedy is enough",
      intro:
        "Shapes that turn into each other make a family. Could a careless choice take a hole that another piece needs?",
    },
    key: {
      title: "One key for a family",
      intro:
        "Make all four turned, shifted, sorted lists, and keep the least. That is the shape's canonical key.",
    },
    bins: {
      title: "Look it up",
      intro:
        "Count the pieces by key. Then each hole looks in just one bin, with no search through the pieces.",
    },
    cheapest: {
      title: "Four ways, one answer",
      intro: "An operation is looking at, moving or comparing one cell, or considering one piece.",
    },
    growth: {
      title: "How the work grows",
      intro:
        "Trying every piece on every hole grows with holes × pieces. Keys grow only with the number of cells.",
    },
    recipe: { title: "Put it all together", intro: "You have done every part of the solution by hand." },
  },
  fill: {
    /** @type {(most: number) => string} */
    ask: (most) =>
      `Drag a piece to the board, or pick it, turn it and choose a hole. Can you fill ${most} cells?`,
    turn: "Turn",
    filled: "Filled",
    pickFirst: "Pick a piece from the table first.",
    /** @type {(piece: number, turns: number) => string} */
    holding: (piece, turns) =>
      `You hold piece ${pieceName(piece)}${turns ? `, after ${counted(turns, "turn")}` : ""}. Turn it, or choose a hole.`,
    /** @type {Record<import("../../../core/types.js").Ruling, (cells: string) => string>} */
    rulings: {
      fits: () => "It fills the whole hole.",
      gap: (cells) => `That leaves a gap beside the piece, at ${cells}. A piece must fill its whole hole.`,
      wall: (cells) => `The piece would lie on a wall, at ${cells}. Turn it, or try another hole.`,
      outside: () => "The piece would hang over the edge of the board. Turn it, or try another hole.",
      overlap: (cells) => `Another piece is there already, at ${cells}.`,
    },
    /** @type {(most: number) => string} */
    solved: (most) => `${most} cells, and that is the answer. The last piece fits neither hole that is left.`,
  },
  mirror: {
    ask: "Turn the piece over its hole. Does any turn fit?",
    askWhat: "All four turns failed. What would it take to make it fit?",
    turn: "Turn",
    choices: { turn: "One more turn", flip: "Flipping it over" },
    /** @type {(turns: number, cell: Cell) => string} */
    sticksOut: (turns, cell) => `After ${counted(turns, "turn")}, its cell ${at(cell)} lies on a wall.`,
    roundAgain: "Four turns come full circle, so you have tried this one already.",
    flipped:
      "It is the hole's mirror image, which no turn gives. Flipping is not allowed, so the answer is 0.",
  },
  neighbours: {
    /** @type {(cell: Cell) => string} */
    askCell: (cell) => `Choose the cell ${at(cell)}.`,
    /** @type {(cell: Cell) => string} */
    askNeighbours: (cell) => `Now choose each empty cell (0) that is joined to ${at(cell)} by an edge.`,
    /** @type {(cell: Cell) => string} */
    located: ([row, col]) => `Row ${row}, column ${col}: game_board[${row}][${col}].`,
    /** @type {(cell: Cell, target: Cell) => string} */
    elsewhere: (cell, [row, col]) =>
      `That is ${at(cell)}. Go down to row ${row}, then across to column ${col}.`,
    /** @type {(cell: Cell, left: number) => string} */
    found: (cell, left) =>
      left
        ? `${at(cell)} is one. There is ${left} more.`
        : "Empty cells that are joined by edges make one hole.",
    /** @type {(cell: Cell) => string} */
    wall: (cell) => `${at(cell)} is a wall (1).`,
    /** @type {(cell: Cell, target: Cell) => string} */
    apart: (cell, target) =>
      `${at(cell)} shares no edge with ${at(target)}. Only up, right, down and left count, and corners do not.`,
  },
  queue: {
    ask: "Step through the flood, and watch the queue.",
    /** @type {(cell: Cell) => string} */
    started: (cell) =>
      `A scan, row by row, met the empty cell ${at(cell)}. It is marked (•), and joins the queue.`,
    /** @type {(cell: Cell) => string} */
    queued: (cell) =>
      `The neighbour ${at(cell)} is empty and has no mark. It is marked, and joins the back of the queue.`,
    /** @type {(cell: Cell) => string} */
    visited: (cell) =>
      `${at(cell)} leaves the front of the queue and is collected. Its neighbours are looked at next.`,
    /** @type {(cell: Cell, size: number) => string} */
    found: (cell, size) =>
      `${at(cell)} has no new neighbour and the queue is empty, so these ${size} cells are the hole. Pieces are found the same way, from 1.`,
  },
  race: {
    ask: "What differs between the two?",
    names: ["BFS: nearest first", "DFS: deepest first"],
    choices: { cells: "The cells they collect", order: "Only the order" },
    /** @type {(place: number) => string} */
    nth: (place) => `visit ${place}`,
    right: "So use whichever you like. But remember that a list's order depends on the flood.",
    /** @type {(size: number) => string} */
    wrong: (size) => `Look at the coloured cells: both floods collect the same ${size}.`,
  },
  workbench: {
    askDraw: "Draw any shape in the right half, then turn it.",
    askFollow: "Point at any cell to follow it.",
    name: "Workbench",
    redraw: "Edit",
    moves: ["Turn", "Shift", "Sort"],
    columns: ["(r,c)", "(c,−r)", "Shifted", "Sorted"],
    drawing: "Choose a cell to add it or take it away.",
    apart: "A shape needs at least one cell, and its cells must be joined by edges.",
    refusals: {
      left: "Draw in columns 0 to 3. The left half is where the turn lands.",
      full: "A piece has at most six cells. Take one away first.",
    },
    /** @type {(name: string, from: Cell, to: Cell) => string} */
    turned: (name, from, to) => `Cell ${name}: ${at(from)} → ${at(to)}. The shape has swung about (0,0).`,
    /** @type {(name: string, origin: Cell, to: Cell) => string} */
    shifted: (name, origin, to) =>
      `Subtracting the least row and column, ${at(origin)}, brings it back. Cell ${name} is at ${at(to)}.`,
    /** @type {(turns: number) => string} */
    sorted: (turns) =>
      `Sorted, the list is ready to compare. That was turn ${turns}. Turn again if you like.`,
    fullCircle: "Four turns give back the shape that you drew, so four tries are always enough.",
  },
  pour: {
    ask: "Pour the table through the queue, a step at a time.",
    askColumn: "The top row, a b c, comes out first. Which column does it fill?",
    queue: "queue",
    copy: "turned",
    /** @type {(col: number) => string} */
    column: (col) => `Column ${col}`,
    /** @type {(row: number) => string} */
    out: (row) => `Row ${row} goes into the queue, from left to right.`,
    /** @type {(col: number) => string} */
    in: (col) => `The front three fill column ${col}, from top to bottom.`,
    wrong: "A clockwise turn carries the top edge to the right edge.",
    solved: "Row r has become column N−1−r: the same turn that the formula gives.",
  },
  greedy: {
    ask: "Choose the pieces in any order. Each takes the first hole that it fits.",
    /** @type {(filled: number) => string} */
    askOrder: (filled) => `Your order filled ${filled} cells. Could another order fill more?`,
    choices: { more: "Yes, it could", same: "No, never" },
    /** @type {(filled: number, left: number) => string} */
    tally: (filled, left) => `Filled ${filled} · ${counted(left, "piece")} to go`,
    /** @type {(piece: number) => string} */
    placed: (piece) => `Piece ${pieceName(piece)} takes a hole of its family.`,
    /** @type {(piece: number) => string} */
    leftOver: (piece) => `No free hole is of piece ${pieceName(piece)}'s family, so it is left over.`,
    /** @type {(filled: number) => string} */
    wrong: (filled) =>
      `The board now shows your order reversed: ${filled} again. Rivals for a hole are the same shape, so it never matters which wins.`,
    right:
      "A piece fits only its own family, where one is as good as another. So place it at once, and never backtrack.",
    columns: ["Family", "Holes", "Pieces", "Cells filled"],
    total: "In any order",
  },
  cost: {
    /** @type {(size: number) => string} */
    ask: (size) => `Which strategy solves this ${size}×${size} puzzle in the fewest operations?`,
    methods: {
      "rotate-piece": "Turns each piece over each hole of its size.",
      "rotate-table": "Makes four tables, and walks each piece beside each hole.",
      "rotate-board": "Turns the board four times, and finds its holes afresh.",
      canonical: "Gives every shape a key, and looks each hole up.",
    },
    works: { flood: "flooding", reshape: "reshaping", compare: "comparing" },
    /** @type {(answer: number) => string} */
    right: (answer) => `All four answer ${answer}. This one gets there with the least work.`,
    /** @type {(times: string) => string} */
    wrong: (times) => `That one takes ${times} times as many as the shortest bar.`,
    /** @type {(size: number) => string} */
    askGrowth: (size) => `Slide N up to ${size}, the judge's largest puzzle.`,
    /** @type {(size: number, least: string, most: string) => string} */
    atSize: (size, least, most) => `At N = ${size}, the strategies take from ${least} to ${most} operations.`,
    /** @type {(most: string) => string} */
    grown: (most) => `Even the costliest takes only ${most} here. So write the one that you find clearest.`,
    plot: "Operations of each strategy, by the side N of the grid",
    axis: "N, the side of the grid",
    showTable: "Show as a table",
    showPlot: "Show as a plot",
  },
  recipe: {
    /** @type {(step: number) => string} */
    ask: (step) => `Build the solution in order. What is step ${step}?`,
    askWrite: "That is the whole solution. Now write it yourself.",
    steps: [
      { does: "Flood fill the holes (0) and the pieces (1).", code: "flood", needs: "" },
      {
        does: "Shift each shape to the origin, and sort it.",
        code: "align",
        needs: "There are no lists to shift until the shapes have been found.",
      },
      {
        does: "For each hole, try each unused piece of its size.",
        code: "for hole",
        needs: "First every shape must be a list that can be compared.",
      },
      {
        does: "Compare, then turn, shift and sort: four tries.",
        code: "fits",
        needs: "Comparing needs one hole and one piece, each as a tidy list.",
      },
      {
        does: "On a match, mark the piece used and add its size.",
        code: "used",
        needs: "Nothing has matched yet.",
      },
    ],
    solved:
      "Watch the full code run in Explore. When yours is written, Check my code hunts for a puzzle that breaks it.",
    explore: "See the code run in Explore",
    check: "Check my own code",
  },
};
