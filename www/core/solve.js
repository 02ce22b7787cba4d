import { core } from "./wasm.js";

/**
 * The right answer, from the first wasm file. `packed.js` has the fast way, which needs the second.
 * @param {number[][]} gameBoard
 * @param {number[][]} table
 */
export const solve = (gameBoard, table) => core().solve(gameBoard, table);
