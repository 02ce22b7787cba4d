// Runs inside the sandbox. It arrives there as text, so it imports nothing and is handed all it needs.

/** @import { Job } from "../../checker/harness/types.js" */
/** @import { Engine, Message, Request } from "./protocol.js" */

export {};

const SIGINT = 2;
/** Printed text is sent at once for this many calls, and after that in batches of this many characters. */
const PROMPT_PRINTS = 32;
const PRINT_BATCH = 400;
const now = performance.now.bind(performance);

/** @param {string} text @param {string} name */
function importText(text, name) {
  return import(
    /* @vite-ignore */ `data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`
  );
}

/** The judge lets code assign to an undeclared `location`. A worker would silently ignore that. */
function makeGlobalsAssignable() {
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const [name, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (!get || set) continue;
      /** @param {unknown} value */
      const replace = (value) => Reflect.defineProperty(globalThis, name, { value, writable: true });
      Reflect.defineProperty(globalThis, name, { get, set: replace, configurable: true });
    }
  }
}

/**
 * An endless loop ends with the worker, so what it prints has to leave beforehand.
 * @param {(message: Message) => void} send
 */
function forwardPrinting(send) {
  let waiting = "";
  let calls = 0;
  return (/** @type {string} */ text) => {
    waiting += text;
    if (++calls > PROMPT_PRINTS && waiting.length < PRINT_BATCH) return;
    send({ printed: waiting });
    waiting = "";
  };
}

/**
 * @param {Extract<Request, { call: "start-javascript" }>} request
 * @param {(message: Message) => void} send
 * @returns {Promise<Engine>}
 */
async function startJavaScript({ run }, send) {
  const { perform } = await importText(run, "run.js");
  makeGlobalsAssignable();
  return (job) =>
    perform(job, { onPrint: forwardPrinting(send) }, (/** @type {unknown} */ part) => send({ part }));
}

/**
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 * @param {(line: string) => void} stdout
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function loadPyodideFrom(files, stdout) {
  /** @param {string} name */
  const text = (name) => new TextDecoder().decode(files[name]);
  const { loadPyodide } = await importText(text("pyodide.mjs"), "pyodide.mjs");
  const { default: createPyodideModule } = await importText(text("pyodide.asm.mjs"), "pyodide.asm.mjs");
  // Pyodide takes its wasm and its library only through `fetch`, so answer those two calls from memory.
  const realFetch = globalThis.fetch;
  const indexURL = "pyodide:/";
  const headers = { "Content-Type": "application/wasm" };
  globalThis.fetch = async (url) => new Response(files[String(url).slice(indexURL.length)], { headers });
  const pyodide = await loadPyodide({
    indexURL,
    createPyodideModule,
    lockFileContents: text("pyodide-lock.json"),
    stdout,
    stderr: stdout,
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

/**
 * Python polls this for Ctrl+C. Answering from the clock stops a loop without the seconds that a restart
 * costs, and needs no SharedArrayBuffer, which a plain static host doesn't allow.
 */
function alarmClock() {
  let polls = 0;
  return {
    deadline: Infinity,
    rang: false,
    get 0() {
      if (this.rang || ++polls % 16 !== 0 || now() < this.deadline) return 0;
      this.rang = true;
      return SIGINT;
    },
    set 0(_) {},
  };
}

const GLUE = `
import harness, json

lambda job, emit: json.dumps(harness.perform(json.loads(job), lambda part: emit(json.dumps(part))))
`;

/**
 * @param {Extract<Request, { call: "start-python" }>} request
 * @param {(message: Message) => void} send
 * @returns {Promise<Engine>}
 */
async function startPython({ modules, files }, send) {
  /** As Python dies it lists its stack, from the deep end. @type {number | undefined} */
  let diedAt;
  const pyodide = await loadPyodideFrom(files, (text) => {
    diedAt ||= Number(/^ *File "<solution>", line (\d+)/.exec(text)?.[1]) || undefined;
  });
  for (const [name, text] of Object.entries(modules)) pyodide.FS.writeFile(`${name}.py`, text);
  const perform = pyodide.runPython(GLUE);
  const emit = (/** @type {string} */ json) => send({ part: JSON.parse(json) });
  const alarm = alarmClock();
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
  return (job) => {
    const start = now();
    diedAt = undefined;
    Object.assign(alarm, { deadline: start + (job.timeoutMs ?? Infinity), rang: false });
    try {
      const outcome = JSON.parse(perform(JSON.stringify(job), emit));
      // If a bare `except:` swallowed the alarm, what came of the run means nothing.
      return alarm.rang
        ? { kind: "timeout", line: outcome.line, output: outcome.output, ms: outcome.ms }
        : outcome;
    } catch (error) {
      const ended = { output: "", ms: now() - start };
      // Recursion through built-in functions can fill the browser's stack, which ends Python itself.
      if (/call stack|too much recursion/i.test(String(error))) {
        return {
          kind: "crashed",
          message: "RecursionError: the browser's stack is full",
          line: diedAt,
          ...ended,
          spent: true,
        };
      }
      if (alarm.rang) return { kind: "timeout", ...ended };
      // Anything else is the harness's failure, and the learner is not blamed for it.
      throw error;
    }
  };
}

/** @param {MessagePort} port */
function serve(port) {
  /** @type {(message: Message) => void} */
  const send = port.postMessage.bind(port);
  /** @type {Engine} */
  let engine;
  /** @param {Request} request */
  async function answer(request) {
    if (request.call === "perform") return engine(/** @type {Job} */ (request.job));
    engine = await (request.call === "start-python"
      ? startPython(request, send)
      : startJavaScript(request, send));
  }
  port.onmessage = ({ data }) =>
    answer(data).then(
      (reply) => send({ reply }),
      (error) => send({ failure: String(error).slice(0, 300) }),
    );
}

addEventListener("message", ({ ports: [port] }) => serve(port), { once: true });
// A timer or promise that the learner's code left behind may fail later. That is no part of any answer.
for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => event.preventDefault());
