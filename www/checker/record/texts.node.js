// The recorders as text, for the command. package.json's "imports" picks this file or texts.browser.js.

import { readFileSync } from "node:fs";

/** @param {string} name */
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

export const RECORDERS = {
  python: read("instrument.py") + read("recorder.py"),
  javascript: read("recorder.js"),
};
export const TRIALS = { python: read("trial.py"), javascript: read("trial.js") };
