// The recorders as text, for the page. package.json's "imports" picks this file or texts.node.js.

import instrumentPy from "./instrument.py?raw";
import javascript from "./recorder.js?raw";
import recorderPy from "./recorder.py?raw";
import trialJs from "./trial.js?raw";
import trialPy from "./trial.py?raw";

export const RECORDERS = { python: instrumentPy + recorderPy, javascript };
export const TRIALS = { python: trialPy, javascript: trialJs };
