// How long each step takes, and how the timeline shares out its width.

/** @import { TraceEvent } from "../../core/types.js" */

/** @typedef {{ start: number, end: number }} Band */

export const WHOLE_RUN_MS = 30_000;

/** The share of a step's time that it moves for. The rest is a pause to read in. */
export const MOVING_SHARE = 0.7;

/** Steps that decide something get longer than those that repeat. @type {Partial<Record<TraceEvent["kind"], number>>} */
const MILLISECONDS = {
  queued: 330,
  visited: 330,
  "stepped-back": 330,
  skipped: 500,
  "poured-out": 450,
  "poured-in": 450,
  began: 1200,
  compared: 1100,
  "piece-turned": 1600,
  "piece-flipped": 1600,
  "row-turned": 1000,
  "board-turned": 1500,
  "table-chosen": 1000,
  "left-empty": 1400,
  placed: 1600,
};

/** A step's time at normal speed. @param {TraceEvent} event */
export const durationOf = (event) => MILLISECONDS[event.kind] ?? 650;

/**
 * A beat's time to be read in. The way to the first turn is brisk, and turning is not.
 * @type {Partial<Record<TraceEvent["kind"], number>>}
 */
const BEAT_MILLISECONDS = {
  started: 1900,
  queued: 1800,
  visited: 1800,
  "stepped-back": 1800,
  found: 1900,
  shifted: 2400,
  sorted: 2100,
  skipped: 1900,
  "boxes-compared": 2000,
  compared: 2400,
  placed: 1900,
  "piece-turned": 4600,
  "piece-shifted": 3800,
  "row-turned": 3600,
  "board-turned": 3600,
};

/** A beat's time at normal speed. @param {TraceEvent} last @param {number} repeats */
export function beatDurationOf(last, repeats) {
  return repeats > 1 ? Math.min(8000, 1900 + 50 * repeats) : (BEAT_MILLISECONDS[last.kind] ?? 2800);
}

/**
 * Each section's share of the timeline. Matching can have a hundred times the steps of finding, so
 * shares go by the cube root, and every section stays wide enough to aim at.
 * @param {Band[]} bands
 */
export function sharesOf(bands) {
  const weights = bands.map(({ start, end }) => Math.cbrt(end - start));
  const floor = Math.max(...weights) / 3;
  const total = weights.reduce((sum, weight) => sum + Math.max(weight, floor), 0);
  return weights.map((weight) => Math.max(weight, floor) / total);
}

/** Where a step is on the timeline, from 0 to 1. @param {Band[]} bands @param {number} step */
export function placeOfStep(bands, step) {
  /** @param {Band} band */
  const done = ({ start, end }) => Math.max(0, Math.min(1, (step - start) / (end - start)));
  return sharesOf(bands).reduce((place, share, index) => place + share * done(bands[index]), 0);
}

/** The reverse, which may fall between two steps. @param {Band[]} bands @param {number} place */
export function stepAtPlace(bands, place) {
  let rest = Math.max(0, place);
  for (const [index, share] of sharesOf(bands).entries()) {
    const { start, end } = bands[index];
    if (rest < share) return start + ((end - start) * rest) / share;
    rest -= share;
  }
  return bands[bands.length - 1].end;
}
