// The hunt's runner in the page: keeps a worker loaded with the learner's code, and replaces a stuck one.

import harness from "../../checker/harness/harness.py?raw";
import { toJob } from "../../checker/harness/job.js";
import { prepare } from "../../checker/harness/prepare.js";
import reading from "../../checker/harness/reading.py?raw";
import run from "../../checker/harness/run.js?raw";
import { CannotRun } from "../../checker/report/cannot-run.js";
import { Connection, Silence } from "./connection.js";
import { downloadPyodide } from "./download.js";
import { measureSlowdown } from "./speed.js";

/** @import { Attempt, CodeRemark, Language, Loaded } from "../../checker/harness/types.js" */
/** @import { Runner } from "../../checker/report/types.js" */
/** @import { Ran, Request } from "./protocol.js" */

/** @typedef {{ phase: "downloading", loaded: number, total: number } | { phase: "starting" }} Startup */

const START_MS = 120_000;
/** Code stops itself at the limit, and gets longer to say so. Inside one built-in call, it can't. */
const GRACE_MS = 1000;
/** Once recursion has ended Python itself, later runs get a RecursionError at this depth, and no restart. */
const SAFE_DEPTH = 150;

/**
 * A Python that has run no learner's code yet. Starting one takes seconds, so the next is started
 * while the learner reads a result.
 * @type {{ connection: Connection, started: Promise<unknown> } | undefined}
 */
let spare;

/** @param {Request} request */
function connect(request) {
  const connection = new Connection();
  const started = connection.ask(request, START_MS);
  started.catch(() => {});
  return { connection, started };
}

/**
 * @param {Language} language
 * @param {AbortSignal} signal
 * @param {(startup: Startup) => void} onProgress
 * @returns {Promise<Request>}
 */
async function startRequest(language, signal, onProgress) {
  if (language === "javascript") return { call: "start-javascript", run };
  try {
    const files = await downloadPyodide(signal, (loaded, total) =>
      onProgress({ phase: "downloading", loaded, total }),
    );
    return { call: "start-python", modules: { harness, reading }, files };
  } catch (error) {
    throw new CannotRun("download-failed", error instanceof Error ? error.message : String(error));
  }
}

/** @param {any} error */
const noSandbox = (error) => Promise.reject(new CannotRun("no-sandbox", String(error?.message)));

/** @implements {Runner} */
export class SandboxRunner {
  /** @type {CodeRemark[]} */
  remarks = [];
  slowdown = 1;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Request | undefined} */
  #start;
  /** @type {number | undefined} */
  #recursionCap;
  #language;
  #source;

  /** @param {Language} language @param {string} source */
  constructor(language, source) {
    this.#language = language;
    this.#source = source;
  }

  /** @param {AbortSignal} signal @param {(startup: Startup) => void} onProgress */
  async start(signal, onProgress) {
    this.#start = await startRequest(this.#language, signal, onProgress);
    onProgress({ phase: "starting" });
    const source = this.#source;
    const connection = await this.#ready(signal);
    /** @type {Loaded} */
    const { problem, remarks } =
      this.#language === "python"
        ? await connection.ask({ call: "perform", job: { source } }, START_MS, signal).catch(noSandbox)
        : prepare(source);
    this.remarks = remarks;
    if (!problem) {
      if (this.#language === "python") this.slowdown = await measureSlowdown(this, signal);
      return;
    }
    if (this.#language === "python") {
      // Code with a syntax error never ran, so this Python is as good as new.
      spare = { connection, started: Promise.resolve() };
      this.#connection = undefined;
    }
    throw CannotRun.of(problem);
  }

  /** @param {AbortSignal} [signal] */
  async #ready(signal) {
    if (this.#connection && !this.#connection.closed) return this.#connection;
    signal?.throwIfAborted();
    const useSpare = this.#language === "python" && spare && !spare.connection.closed;
    const { connection, started } = (useSpare && spare) || connect(/** @type {Request} */ (this.#start));
    if (this.#language === "python") spare = undefined;
    this.#connection = connection;
    const cancel = () => connection.close();
    signal?.addEventListener("abort", cancel);
    await started.catch(noSandbox).finally(() => signal?.removeEventListener("abort", cancel));
    return connection;
  }

  /**
   * @param {Attempt} attempt
   * @param {AbortSignal} [signal]
   * @returns {ReturnType<Runner["attempt"]>}
   */
  async attempt(attempt, signal) {
    /** @type {unknown[]} */
    const parts = [];
    const job = toJob(this.#language, this.#source, attempt);
    if ("kind" in job) return { ...job, output: "", ms: 0, parts };
    const connection = await this.#ready(signal);
    /** @type {Ran} */
    const { spent, ...outcome } = await connection
      .ask(
        { call: "perform", job: { ...job, recursionCap: this.#recursionCap } },
        job.timeoutMs + GRACE_MS,
        signal,
        parts,
      )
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
    this.#connection?.close();
    if (this.#start?.call === "start-python" && !spare) spare = connect(this.#start);
  }
}
