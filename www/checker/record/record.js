// Runs a learner's solution on one puzzle, and writes down what it does.

import { RECORDERS } from "#recorders";
import { prepare } from "../harness/prepare.js";
import { instrument } from "./instrument.js";

/** @import { Puzzle, Runner } from "../report/types.js" */
/** @import { Recording } from "./types.js" */

/** Recording stops well before the run does, so that its own cost seldom makes a run time out. */
const RECORDING_MS = 3000;
const RUN_MS = 5000;

/**
 * @param {Runner} runner
 * @param {{ language: Recording["language"], source: string }} code
 * @param {Puzzle} puzzle
 * @param {AbortSignal} [signal]
 * @returns {Promise<Recording>}
 */
export async function record(runner, { language, source }, { gameBoard, table }, signal) {
  const prepared = language === "javascript" ? prepare(source) : undefined;
  const { parts, ...outcome } = await runner.attempt(
    {
      puzzle: { gameBoard, table },
      timeoutMs: RUN_MS,
      source,
      script: prepared && !prepared.problem ? instrument(prepared.script) : undefined,
      recorder: RECORDERS[language],
      options: { source, ms: RECORDING_MS },
    },
    signal,
  );
  return { language, values: [], events: [], complete: false, .../** @type {object} */ (parts[0]), outcome };
}
