// Two runs on one timeline, so that one set of controls plays both.
//
// Both finish each shape together, and both reach their parting together. In between, the run with fewer
// steps waits before its last one:
//
//     joint   1  2  3  4  5
//     first   1  2  3  4  5      compare, turn, shift, sort, place
//     second  1  2  2  2  3      compare, turn, …, …, leave empty

/** @import { Trace } from "../../core/trace.js" */

/**
 * The steps at which a run finishes each shape of one phase.
 * @param {Trace} trace
 * @param {number} phase
 */
function shapeEnds(trace, phase) {
  const { start, end } = trace.bands[phase];
  const ends = [];
  for (let step = start; step < end; ends.push(step)) step = trace.stop(step, "shape", 1);
  return ends;
}

/**
 * Pairs of steps, one of each run, that are shown together.
 * @param {Trace[]} runs
 * @param {number[] | undefined} parting
 * @returns {{ steps: number[], endsShape: boolean }[]}
 */
function meetings(runs, parting) {
  const all = runs[0].bands.flatMap((_, phase) => {
    const ends = runs.map((run) => shapeEnds(run, phase));
    // A mistake can change how many shapes a phase has. The run with fewer waits at the phase's end.
    return Array.from({ length: Math.max(ends[0].length, ends[1].length) }, (_, shape) => ({
      steps: ends.map((own) => own[Math.min(shape, own.length - 1)]),
      endsShape: true,
    }));
  });
  if (!parting || all.some(({ steps }) => `${steps}` === `${parting}`)) return all;
  return [
    ...all.filter(({ steps }) => steps.every((step, run) => step <= parting[run])),
    { steps: parting, endsShape: false },
    ...all.filter(({ steps }) => steps.every((step, run) => step >= parting[run])),
  ];
}

/** Has what a track needs of a `Trace`. */
export class Lockstep {
  #runs;
  #meetings;

  /**
   * @param {Trace} first
   * @param {Trace} second A run of the same strategy on the same puzzle.
   */
  constructor(first, second) {
    this.#runs = [first, second];
    const parting = first.parting(second);
    let last = { steps: [0, 0], endsShape: true, joint: 0 };
    this.#meetings = [last];
    for (const meeting of meetings(this.#runs, parting)) {
      const longest = Math.max(...meeting.steps.map((step, run) => step - last.steps[run]));
      last = { ...meeting, joint: last.joint + longest };
      this.#meetings.push(last);
    }
    /** @type {(steps: number[]) => number} */
    const jointOf = (wanted) =>
      this.#meetings.find(({ steps }) => steps[0] >= wanted[0] && steps[1] >= wanted[1])?.joint ?? last.joint;

    this.length = last.joint;
    /** The step of the first decision on which the runs differ, if there is one. */
    this.parting = parting && jointOf(parting);
    const bands = first.bands.map(({ phase, start, end }, index) => ({
      phase,
      start: jointOf([start, second.bands[index].start]),
      end: jointOf([end, second.bands[index].end]),
    }));
    // One run may pass a whole phase while the other comes to the parting.
    this.bands = bands.filter(({ start, end }) => end > start);
  }

  /**
   * Each run's own step.
   * @param {number} joint
   */
  steps(joint) {
    const next = this.#meetings.findIndex((meeting) => meeting.joint >= joint);
    const [from, to] = [this.#meetings[next - 1], this.#meetings[next]];
    if (to.joint === joint) return to.steps;
    return from.steps.map((step, run) =>
      Math.max(step, Math.min(step + joint - from.joint, to.steps[run] - 1)),
    );
  }

  /**
   * The first joint step that shows this step of the first run.
   * @param {number} step
   */
  jointOf(step) {
    const next = this.#meetings.findIndex(({ steps }) => steps[0] >= step);
    const [from, to] = [this.#meetings[next - 1], this.#meetings[next]];
    return to.steps[0] === step ? to.joint : from.joint + step - from.steps[0];
  }

  /**
   * The event of a run that moves on, which sets the pace.
   * @param {number} index
   */
  event(index) {
    const [before, after] = [this.steps(index), this.steps(index + 1)];
    const run = after[0] > before[0] ? 0 : 1;
    return this.#runs[run].event(before[run]);
  }

  /** @type {Trace["stop"]} */
  stop(joint, size, direction) {
    if (size === "cell") return Math.max(0, Math.min(this.length, joint + direction));
    const stops =
      size === "phase"
        ? this.bands.map((band) => band.end)
        : this.#meetings.filter((meeting) => meeting.endsShape).map((meeting) => meeting.joint);
    if (direction > 0) return stops.find((stop) => stop > joint) ?? this.length;
    return stops.findLast((stop) => stop < joint) ?? 0;
  }
}
