// Ready-made puzzles. The examples are Programmers' own, and learners published the next two.

import { core } from "../../core/wasm.js";

/** @import { Puzzle } from "../../core/types.js" */

/** @param {string} rows */
const grid = (rows) => rows.split(" ").map((row) => [...row].map(Number));

/**
 * @param {string} gameBoard
 * @param {string} table
 * @returns {Puzzle}
 */
const puzzle = (gameBoard, table) => ({ gameBoard: grid(gameBoard), table: grid(table) });

export const PRESETS = {
  example1: () =>
    puzzle("110010 001010 011001 110111 100010 011100", "100110 101010 011011 001000 110110 010000"),
  example2: () => puzzle("000 110 111", "111 100 000"),
  published12: () =>
    puzzle(
      "000000101000 111111000100 000001010110 101110101001 010000101000 001110101101 010001100010 001010011100 110010011110 001101011100 001001011011 001000100000",
      "111011100011 110000111011 101010000110 001110011000 110100011100 100000001000 100101110001 110101110001 000110001101 110110100101 111000101101 100111100101",
    ),
  published18: () =>
    puzzle(
      "001010101010010000 100010101010010111 011100101001101000 000011001101001000 011100111101110111 101000100010000100 000111001101111001 111000110010000110 001011100101111000 110110111101000111 000010000101001010 111101111101010010 001000100010101100 101101100010001001 100110011101110110 011001010010000010 000101010011111110 010110010100000010",
      "111111010110010010 000000111010110110 101101010110101101 110111010101101001 111000101010010011 000111011101101000 111000001101101111 001011010010010000 101000010110110111 101011110110001110 110100001001110000 001111011010001101 110100100101010101 110011101101010101 001101101011000100 111010010110010101 000010111001011011 011110010011010011",
    ),
  // What `generate` gives for size 50 and seed 1, as a link. The first view has no generator.
  packed50: () =>
    core().decodePuzzle(
      "ADIAMgAyADJJFOSRFKyedIdsq-ikZr6spivJLyYqmbNOuvaaWVdVTo2ariZSKZ1mUVb1cVjKU8sW03JNtFJ4llRZXu7Tyqnq0ajXPtGS1-3yRJ1jphspn2pPLmaLmU1ldRa-qqzOWX2ylNtZdcdpuaqlqjqNaWtmS2UdulZZck97ZWm1VbFU2ZmqNZeVLqZm80I7aE2ypLLW1eqWtuKsrKKlSadWWU9nW68SalyqVdV47K5Kyw1UqNnqSj1VG_Ii0bJrVCl23blzafmY0sXLU6xb5k1SV2b2KXtVpZTUdpis7ZlErEnql2ZuUpYivG6i9Lp3quF5GWyWNYbFpW3bjZbebmNWHWalkOSU-iana9LVTuktViu2twu1mWotNL03ml7VTcZMYtFWdF6t16rS03VJKTJklLVsy5OFsuPRqrc7VXV29FV02m0jye1BieLLCUUu3pZGVS2oOClUTk1LQ7tVxlUuPVIjbm2ssO4-I1iS1aNwbJl3Nmcj2NjZMmVNCtuRSpqqWjYrqjEpOnJyN3OfZTNhqk5YJtOXlMxWqbSMTMeyVxLc53obmh7QZiCpWbhLw9e7FpF1DwRQutZRvb2m0YVbUpCXJOuQxnb6KYI2rlNA5R7jZ2qd1dlHNhjUiYqaU7WlOxYo7STWtNq3pWYmnszUEQd2WDNF3L4houMVjPI9TirEnLUwbXVLKOb16zlms1ZCpNGDmyqXA0O3FUNMbZ0WHmcc0ybyeG424AAJ0egIF-94QEHi8AGNzu8Ai7wcxnA93ADzkAPAAD3AA7gO94YO7grxwBx2AHgDjvA4d43cHAvBwBwA47hPO7judwHAgAHAADgAkTvrvQ",
    ),
};

/** @typedef {keyof typeof PRESETS} PresetId */

export const PRESET_IDS = /** @type {PresetId[]} */ (Object.keys(PRESETS));
const SIDES = { example1: 6, example2: 3, published12: 12, published18: 18, packed50: 50 };

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 */
export function samePuzzle(one, other) {
  /** @param {Puzzle} puzzle */
  const text = ({ gameBoard, table }) => JSON.stringify([gameBoard, table]);
  return one === other || text(one) === text(other);
}

/** @param {Puzzle} puzzle */
export function presetOf(puzzle) {
  return PRESET_IDS.find((id) => SIDES[id] === puzzle.table.length && samePuzzle(PRESETS[id](), puzzle));
}
