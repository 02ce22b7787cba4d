// Shares out a hunt's time, and reads what the times say.

/** @import { HuntPhase, HuntRequest } from "../../core/types.js" */
/** @import { Remark, Timing } from "../report/types.js" */

/** The most that a phase may take: a share of the time that is left, and milliseconds. */
const PHASE_LIMITS = {
  searching: { share: 1, ms: Infinity },
  shrinking: { share: 0.6, ms: 25_000 },
  confirming: { share: 1, ms: Infinity },
  explaining: { share: 1, ms: 6_000 },
};

/** Shrinking an endless loop waits out many runs, so they get this long, unless the code is slow anyway. */
export const HASTY_MS = 400;
/** From this side up, right code may take seconds, so the machine's speed matters. */
const LARGE = 20;
/** A time between these shares of the limit is too close to call. */
const NEAR = { from: 0.8, to: 1.25 };

export class Clock {
  slowestMs = 0;
  /** @type {Timing[]} */
  growth = [];
  /** The slowest answer to a puzzle that counts, which a stress puzzle does not. */
  #closest = { size: 0, ms: 0 };
  /** @type {HuntPhase | undefined} */
  #phase;
  #phaseEnd = 0;
  #puzzleMs;
  #slowdown;
  #end;
  /** What a slow machine adds to the total, once, so that a large puzzle can have its whole limit. */
  #extraMs;

  /** @param {number} puzzleMs @param {number} totalMs @param {number} slowdown */
  constructor(puzzleMs, totalMs, slowdown) {
    this.#puzzleMs = puzzleMs;
    this.#slowdown = slowdown;
    this.#extraMs = (slowdown - 1) * NEAR.to * puzzleMs;
    // Stopping the last run and summing up must fit within the total too.
    this.#end = performance.now() + totalMs * 0.97;
  }

  get leftMs() {
    return this.#end - performance.now();
  }

  /** How long a run should get, and how long its phase has left. @param {HuntRequest} request */
  limits({ phase, batch, puzzle }) {
    const isLarge = puzzle.table.length >= LARGE && batch !== "stress";
    if (phase !== this.#phase) {
      const { share, ms } = PHASE_LIMITS[phase];
      this.#phase = phase;
      this.#phaseEnd = performance.now() + Math.min(this.leftMs * share, ms);
    }
    if (isLarge && phase === "searching") {
      this.#end += this.#extraMs;
      this.#phaseEnd += this.#extraMs;
      this.#extraMs = 0;
    }
    const whole = Math.ceil(this.#puzzleMs * (isLarge ? NEAR.to * this.#slowdown : 1));
    const isHasty = phase === "shrinking" || phase === "explaining";
    const hasty = isHasty ? Math.max(HASTY_MS, Math.ceil(5 * this.slowestMs)) : Infinity;
    return { wanted: Math.min(whole, hasty), left: this.#phaseEnd - performance.now() };
  }

  /** Takes the time of a run that ended by itself. @param {HuntRequest} request @param {number} ms */
  note({ phase, batch, puzzle }, ms) {
    const timing = { size: puzzle.table.length, ms };
    this.slowestMs = Math.max(this.slowestMs, ms);
    if (phase === "searching" && batch === "growth") this.growth.push(timing);
    if (batch !== "stress" && ms > this.#closest.ms) this.#closest = timing;
  }

  /** Whether the times so far were climbing towards the limit, as those of an endless loop do not. */
  foresaw(/** @type {HuntRequest} */ { phase, batch }) {
    const [last, before] = this.growth.toReversed();
    if (phase !== "searching" || batch === "stress" || !last) return false;
    return last.ms > (this.#puzzleMs * this.#slowdown) / 50 && last.ms > 1.3 * (before?.ms ?? 0);
  }

  /** @returns {Remark[]} */
  remarks() {
    const isNear = this.#closest.ms > NEAR.from * this.#puzzleMs;
    return isNear ? [{ code: "near-limit", ...this.#closest, slowdown: this.#slowdown }] : [];
  }
}
