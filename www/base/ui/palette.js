// Every colour of the page. The canvas reads them here, and CSS gets them as variables.

const light = {
  bg: "#f5f4f0",
  card: "#ffffff",
  ink: "#1c2230",
  muted: "#5b6474",
  line: "#dcdad3",
  accent: "#2456d6",
  onAccent: "#ffffff",
  good: "#0b7048",
  bad: "#b81f17",
  badFill: "#fdebe9",
  highlight: "#fdf0c2",
  wall: "#4a5365",
  cell: "#ffffff",
  bare: "#faf9f5",
  unseen: "#c3c8d2",
  edge: "#1c2230",
  gridLine: "#7c849433",
  hole: "#2456d6",
  holeEdge: "#5686ff",
  holeFill: "#e4ebff",
  waiting: "#ffe98a",
  visited: "#bcd0ff",
  onPiece: "#161b26",
  lens: "#f6f8fd",
  row: "#0a66c8",
  col: "#b84e00",
  piece: ["#f0b03c", "#7cc0ee", "#36b893", "#df95c0", "#f08a54", "#b3a2f0", "#b4cc52", "#5fd0d6"],
  pieceInk: ["#835600", "#15659c", "#086e52", "#a03472", "#a8430c", "#6247c9", "#536600", "#056b71"],
  band: ["#dce4f8", "#d8eee5", "#faebc6", "#f3dfeb", "#e6e0f8"],
};

/** @type {typeof light} */
const dark = {
  bg: "#12151c",
  card: "#1b202a",
  ink: "#e9ecf2",
  muted: "#a3acbc",
  line: "#363e4d",
  accent: "#86a9ff",
  onAccent: "#0d1530",
  good: "#5fd6a4",
  bad: "#ff8f85",
  badFill: "#42211f",
  highlight: "#463c17",
  wall: "#525c70",
  cell: "#0e1117",
  bare: "#151922",
  unseen: "#687287",
  edge: "#080a0f",
  gridLine: "#8a94a82e",
  hole: "#9ab7ff",
  holeEdge: "#86a9ff",
  holeFill: "#1c2b52",
  waiting: "#75620f",
  visited: "#2c4a94",
  onPiece: "#10141c",
  lens: "#161b26",
  row: "#6cb6ff",
  col: "#ffa65c",
  piece: ["#e5a93c", "#70b5e4", "#36b893", "#d68cb7", "#e88550", "#a999e8", "#a9c14c", "#56c4ca"],
  pieceInk: ["#f3c063", "#8ccaf4", "#58d3af", "#eba8cf", "#f8a477", "#c2b4f7", "#c1d86a", "#74dbe0"],
  band: ["#26345a", "#1c4037", "#4a3d1b", "#482a3e", "#352d5a"],
};

export const PALETTES = { light, dark };

/** @typedef {typeof light} Palette */

/** How many colours the pieces take turns with. */
export const PIECE_COLOURS = light.piece.length;
