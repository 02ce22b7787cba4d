// The pictures that only the other strategies need. A first visit does not load them.

import { drawBoardTurn } from "./board-turn.js";
import { drawKeys } from "./keys.js";
import { drawMatrix, drawMatrixPair, drawMatrixTurn } from "./matrix.js";
import { drawPour } from "./pour.js";
import { drawWalk } from "./walk.js";

/** @type {import("./index.js").Pictures} */
export const OTHER_PICTURES = {
  "board-turn": drawBoardTurn,
  pour: drawPour,
  walk: drawWalk,
  keys: drawKeys,
  matrix: drawMatrix,
  "matrix-turn": drawMatrixTurn,
  "matrix-pair": drawMatrixPair,
};
