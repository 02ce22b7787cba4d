export default {
  title: "Paste or draw a puzzle",
  pasteLabel: "Paste code, the judge's output or rows of 0 and 1, or drop a file here.",
  pickFile: "Choose a file…",
  unreadable: "That file could not be read. Choose a text file, not a folder.",
  goThere: "Go there",
  clearText: "Clear the text",
  mendFirst: "Mend the text, or clear it to draw.",
  size: "Size",
  /** @type {(least: number, most: number) => string} */
  between: (least, most) => `Use a whole number from ${least} to ${most}.`,
  smaller: "Smaller",
  larger: "Larger",
  random: "Random",
  seed: "Seed",
  swap: "Swap board and table",
  pairOtherwise: "Pair them the other way",
  undo: "Undo",
  redo: "Redo",
  zoom: "Zoom",
  turn: "Turn",
  clear: "Clear",
  sides: { board: "game_board", table: "table" },
  cells: { board: ["wall", "hole"], table: ["empty", "piece"] },
  /** @type {(name: string, rows: number, cols: number) => string} */
  paint: (name, rows, cols) => `Paint ${name}, ${rows} rows and ${cols} columns`,
  howToPaint:
    "Click or drag to paint. By keyboard, arrows move, Space flips a cell, and Shift + arrow draws.",
  howToTap: "Tap a cell to flip it.",
  resumed: "This is your last drawing.",
  useCurrent: "Edit the open puzzle instead",
  answer: "Answer",
  open: "Open this puzzle",
  pasted: "What you pasted",
  /** @type {(count: number) => string} */
  loaded: (count) => (count === 1 ? "Loaded your puzzle." : `Found ${count} puzzles.`),
  /** @type {(count: number) => string} */
  found: (count) => `${count} puzzles`,
  /** @type {(number: number) => string} */
  puzzle: (number) => `Puzzle ${number}`,
  /** @type {(line: number, commented: boolean) => string} */
  origin: (line, commented) => `line ${line}${commented ? ", commented out" : ""}`,
  /** @type {(count: number) => string} */
  more: (count) => `${count} more…`,
  /** @type {(count: number) => string} */
  notices: (count) => `${count} notes on this text`,
  fix: "Edit the text…",
  isSolution: "That is a solution, with no puzzle in it.",
  checkIt: "Check this solution",
};
