// A runner in the page: keeps a worker for the learner's code, and replaces a stuck one.

import { openScript } from "../../checker/jobs/runner.js";
import { Silence } from "./connection.js";
import { noSandbox, returnPython, startJavaScript, takePython, warmUpPython } from "./engines.js";

/** @import { Language } from "../../checker/harness/types.js" */
/** @import { Job, Reply, ScriptRunner } from "../../checker/jobs/types.js" */
/** @import { Started, Startup } from "./engines.js" */
/** @import { Ran } from "./protocol.js" */

/** Code stops itself at the limit, and gets longer to say so. Inside one built-in call, it can't. */
const GRACE_MS = 1000;
/** Once recursion has ended Python itself, later runs get a RecursionError at this depth, and no restart. */
const SAFE_DEPTH = 150;

/** All that runs here is confined, so one worker serves every job. */
class Sandbox {
  /** @type {Started | undefined} */
  #worker;
  /** @type {number | undefined} */
  #recursionCap;
  #hasRun = false;
  #isPython;

  /** @param {Language} language */
  constructor(language) {
    this.#isPython = language === "python";
  }

  /** @param {AbortSignal} [signal] @param {(startup: Startup) => void} [onProgress] */
  async ready(signal, onProgress) {
    signal?.throwIfAborted();
    if (!this.#worker || this.#worker.connection.closed)
      this.#worker = await (this.#isPython ? takePython(signal, onProgress) : startJavaScript());
    return this.#worker;
  }

  /** @param {Job} job @param {AbortSignal} [signal] @returns {Promise<Reply>} */
  async perform(job, signal) {
    const { connection } = await this.ready(signal);
    this.#hasRun ||= job.kind !== "load";
    /** @type {unknown[]} */
    const parts = [];
    const recursionCap = this.#recursionCap ?? job.recursionCap;
    /** @type {Ran} */
    const { spent, ...outcome } = await connection
      .ask({ job: { ...job, recursionCap } }, job.timeoutMs + GRACE_MS, signal, parts)
      .catch((error) =>
        error instanceof Silence
          ? { kind: "timeout", output: error.printed, ms: job.timeoutMs }
          : noSandbox(error),
      );
    if (spent) {
      connection.close();
      this.#recursionCap = SAFE_DEPTH;
    }
    return { ...outcome, parts };
  }

  close() {
    const worker = this.#worker;
    if (!worker) return;
    // Code with a syntax error never ran, so its Python is as good as new.
    if (this.#isPython && !this.#hasRun && !worker.connection.closed) return returnPython(worker);
    const end = () => worker.connection.close();
    // While this Python lives, the browser lets the next one share its compiled code.
    if (this.#isPython) warmUpPython().then(end, end);
    else end();
  }
}

/**
 * Gives `use` a runner for the code, and ends it afterwards. It throws `CannotRun` for code that can't be read.
 * @template Result
 * @param {{ language: Language, source: string }} code
 * @param {{ signal: AbortSignal, onProgress?: (startup: Startup) => void }} options
 * @param {(runner: ScriptRunner) => Promise<Result>} use
 */
export async function inSandbox({ language, source }, { signal, onProgress }, use) {
  const sandbox = new Sandbox(language);
  try {
    const { slowdown } = await sandbox.ready(signal, onProgress);
    const runner = await openScript(language, source, (job, _, stop) => sandbox.perform(job, stop), {
      signal,
    });
    return await use(Object.assign(runner, { slowdown }));
  } finally {
    sandbox.close();
  }
}
