// The hunt's runner in the page: keeps a worker loaded with the learner's code, and replaces a stuck one.

import harness from "../../checker/harness/harness.py?raw";
import prepare from "../../checker/harness/prepare.js?raw";
import run from "../../checker/harness/run.js?raw";
import { CannotRun } from "../../checker/report/cannot-run.js";
import { Connection, Silence } from "./connection.js";
import { downloadPyodide } from "./download.js";

/** @import { Outcome, Puzzle } from "../../checker/report/types.js" */
/** @import { Language } from "../../features/check/language.js" */
/** @import { Loaded, Ran, Request } from "./protocol.js" */

/** @typedef {{ phase: "downloading", loaded: number, total: number } | { phase: "starting" }} Startup */

const START_MS = 120_000;
/** Python stops itself at the limit, and gets longer to say so. Inside one built-in call, it can't. */
const GRACE_MS = { python: 1000, javascript: 100 };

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
  if (language === "javascript") return { call: "start-javascript", prepare, run };
  try {
    const files = await downloadPyodide(signal, (loaded, total) =>
      onProgress({ phase: "downloading", loaded, total }),
    );
    return { call: "start-python", harness, files };
  } catch (error) {
    throw new CannotRun("download-failed", error instanceof Error ? error.message : String(error));
  }
}

/** @param {import("../../checker/harness/types.js").Problem} problem */
const cannotRun = ({ code, detail, line }) => new CannotRun(code, String(detail), line);

/** @param {Puzzle} puzzle */
const keyOf = ({ gameBoard, table }) => JSON.stringify([gameBoard, table]);

export class SandboxRunner {
  /** The first line of each leftover test. @type {number[]} */
  skipped = [];
  /** What was printed by the run that could not be judged. */
  lastOutput = "";
  /** @type {Map<string, number | undefined>} */
  #stoppedAt = new Map();
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Request | undefined} */
  #start;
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
    await this.#ready(signal);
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
    /** @type {Loaded} */
    const { problem, skipped } = await started
      .then(() => connection.ask({ call: "load", source: this.#source }, START_MS, signal))
      .catch((error) => Promise.reject(new CannotRun("no-sandbox", String(error?.message))))
      .finally(() => signal?.removeEventListener("abort", cancel));
    if (problem && this.#language === "python") {
      // Code with a syntax error never ran, so this Python is as good as new.
      spare = { connection, started };
      this.#connection = undefined;
    }
    if (problem) throw cannotRun(problem);
    this.skipped = skipped;
    return connection;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} timeoutMs
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  async run({ gameBoard, table }, timeoutMs, signal) {
    const puzzle = { gameBoard, table };
    const connection = await this.#ready(signal);
    /** @type {Ran} */
    const { outcome, spent } = await connection
      .ask({ call: "run", puzzle, timeoutMs }, timeoutMs + GRACE_MS[this.#language], signal)
      .catch((error) => {
        if (error instanceof Silence) return { outcome: { kind: "timeout", output: error.printed } };
        throw new CannotRun("no-sandbox", String(error?.message));
      });
    if (spent) connection.close();
    if (outcome.kind === "timeout") this.#stoppedAt.set(keyOf(puzzle), outcome.line);
    if (outcome.kind !== "cannot-run") return outcome;
    this.lastOutput = outcome.output;
    throw cannotRun(outcome);
  }

  /** The line that was running when time ran out on `puzzle`, where that is known. @param {Puzzle} puzzle */
  stoppedAt(puzzle) {
    return this.#stoppedAt.get(keyOf(puzzle));
  }

  close() {
    this.#connection?.close();
    if (this.#start?.call === "start-python" && !spare) spare = connect(this.#start);
  }
}
