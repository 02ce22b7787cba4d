// Which exercises are done. Storage keeps `{ version: 1, done: ["fill", …] }`.

import { storage } from "../../base/state/storage.js";

const KEY = "lesson";
const VERSION = 1;

/**
 * Anything damaged counts as nothing done.
 * @returns {string[]}
 */
export function readProgress() {
  const stored = storage.get(KEY);
  return stored?.version === VERSION && Array.isArray(stored.done) ? stored.done : [];
}

/**
 * What a later release stored is left as it is.
 * @param {string[]} done
 */
export function writeProgress(done) {
  if (!(storage.get(KEY)?.version > VERSION)) storage.set(KEY, { version: VERSION, done });
}
