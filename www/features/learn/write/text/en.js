export default {
  chapters: { write: "Write it yourself" },
  exercises: {
    "write-find": {
      title: "Find the shapes",
      intro:
        "Return every group of touching cells that hold value. With 0 it finds the holes, and with 1 the pieces.",
    },
    "write-align": {
      title: "Align a shape",
      intro:
        "Forget where a shape was, and the order that its cells were found in. Equal shapes must come out equal.",
    },
    "write-turn": { title: "Turn a shape", intro: "Return an aligned shape after one quarter turn." },
    "write-fit": {
      title: "Test a fit",
      intro: "Both shapes are aligned. Return whether some turn of the piece is exactly the hole.",
    },
    "write-solution": {
      title: "Write solution",
      intro:
        "Your four functions are above it. Count the cells that can be filled, and let the hunt try to break it.",
    },
    "write-submit": {
      title: "Submit it",
      intro: "This one file is your whole solution. Paste it into the judge’s editor.",
    },
  },
  todo: "Write your code here.",
  run: "Run",
  running: "Running…",
  hint: (/** @type {number} */ number, /** @type {number} */ count) => `Hint ${number} of ${count}`,
  hideHints: "Hide hints",
  takeOurs: "Take ours",
  takeBack: "Back to mine",
  notSaved: "This browser isn’t saving your work, so a reload will lose it.",
  example: "Example",
  given: "Goes in",
  wanted: "Should come out",
  got: "Yours gave",
  cases: "Cases",
  right: "Every case is right",
  wrong: "Not right yet",
  endless: "These cases are tiny, so look for a loop that never ends.",
  checkFrame: "Check that the function has kept its name, and that every bracket is closed.",
  checkEarlier: "The cause may be in an earlier step, so run those again too.",
  otherKit: [
    "This is not the output of this step’s kit",
    "Each step has its own kit. Copy the one below, run it, and paste all that it prints.",
  ],
  kitReturnsZero:
    "This kit only tests your function and returns 0, so the judge will call example 1 wrong. Like the full kit, it is untried on the judge itself.",
  conventions: {
    find: "A shape may be a list of (row, col) or (col, row) pairs in any order, or a 0/1 matrix.",
    align:
      "Any origin will do, such as the corner of its box or its first cell. So will a 0/1 matrix with no blank edge.",
    turn: "Either direction will do, and the result may lie anywhere, since align follows.",
    fit: "Use your own align and rotate. A step that you left untouched uses ours.",
  },
  hints: {
    find: [
      "Scan row by row. A cell that holds value and is not yet visited starts a new shape.",
      "From there, run BFS or DFS through the four neighbours. Check both the row and the column against the edges.",
      "Mark a cell visited when you queue it, and not when you take it out. Otherwise a 2×2 block collects a cell twice.",
    ],
    align: [
      "Find the least row and the least column. They may belong to different cells.",
      "Subtract them from every cell.",
      "Sort by row, and then by column, so that the order of finding no longer matters.",
    ],
    turn: [
      "Follow one cell. After a clockwise turn, “2 down” has become “2 left”, and “1 right” has become “1 down”.",
      "So row and column swap, and just one of them changes its sign.",
      "(r, c) becomes (c, −r). In an h×w matrix, new[c][h−1−r] = old[r][c].",
    ],
    fit: [
      "Shapes of different sizes never fit.",
      "Compare four times, and turn the piece between them.",
      "A turn moves the piece and reorders its cells, so align it again before you compare.",
    ],
    solution: [
      "For each hole, look for a piece that fits.",
      "When one does, add the hole’s cells, and stop looking for that hole.",
      "A piece is used once, so remove it or mark it. The first that fits is as good as any.",
    ],
  },
  /** @type {Record<import("../../../../core/types.js").StepFault, string>} */
  faults: {
    earlier: "An earlier step handed this one a wrong shape. Go back, and run that step first.",
    unreadable: "This is not what the step should return. Does every path end in a return?",
    "cell-twice": "One shape holds a cell twice.",
    "too-few": "There are too few shapes. One was missed, or two that don’t share an edge were joined.",
    "too-many": "There are too many shapes. One was split, or found again.",
    "other-shape": "This is not the shape that should come out.",
    padded: "The matrix has a blank row or column at its edge, so equal shapes would differ.",
    "not-shifted":
      "The shape still remembers where it was. The same shape elsewhere would give other numbers.",
    unsorted: "The cells are right, but the same shape came out in another order in an earlier case.",
    mirrored: "This is the mirror image, not a turn.",
    "not-turned": "The shape did not turn.",
    "half-turned": "This is half a turn. A quarter turn swaps rows and columns.",
    "fit-missed": "Some turn of this piece is the hole, but your function said no.",
    "mirror-fits": "This piece is the hole’s mirror image. No turn of it fits.",
    "misfit-fits": "No turn of this piece is the hole, but your function said yes.",
  },
  copyFile: "Copy my solution",
  noFile: "There is no solution in this language yet. Write it in the step before.",
  submitThere: "Open the problem on Programmers",
  relatedTitle: "Where the same ideas lead",
  related: {
    lock: [
      "Programmers 60059, 자물쇠와 열쇠",
      "One key turns as a matrix, and also slides. It may stick out past the lock.",
    ],
    sticker: [
      "Baekjoon 18808, 스티커 붙이기",
      "Stickers turn as matrices and go in the first free place, so now the order matters.",
    ],
    islands: [
      "LeetCode 694, Number of Distinct Islands",
      "Find and align, with no turns, and count the different shapes.",
    ],
    mirrors: [
      "LeetCode 711, Number of Distinct Islands II",
      "Mirror images count as equal too, so a key is the least of eight forms.",
    ],
  },
};
