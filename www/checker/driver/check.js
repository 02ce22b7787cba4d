// A check, the same in the page and the command: hunt for a failing puzzle, then diagnose it.

import { runHunt } from "./driver.js";

/** @import { HuntOptions, Report, Runner } from "../report/types.js" */

/**
 * @param {Runner} runner
 * @param {HuntOptions} options
 * @returns {Promise<Report>}
 */
export async function check(runner, options) {
  return runHunt(runner, options);
}
