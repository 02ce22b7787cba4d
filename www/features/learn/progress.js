// Which exercises are done, and which was open last. Storage keeps `{ version: 1, done: ["fill", …], at: "sort" }`.
// Every change starts from what is stored, so that two tabs never undo each other.

import { storage } from "../../base/state/storage.js";

/** @typedef {{ done: string[], at?: string }} Progress */

const KEY = "lesson";
const VERSION = 1;

/** Anything damaged counts as nothing done. @returns {Progress} */
export function readProgress() {
  const stored = storage.get(KEY);
  if (stored?.version !== VERSION || !Array.isArray(stored.done)) return { done: [] };
  return { done: stored.done, at: stored.at };
}

/** What a later release stored is left as it is. @param {Partial<Progress>} change */
export function saveProgress(change) {
  if (storage.get(KEY)?.version > VERSION) return;
  storage.set(KEY, { version: VERSION, ...readProgress(), ...change });
}
