// Calls a JavaScript solution for each request. host-process.js describes the protocol.

import { writeSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import vm from "node:vm";
import { perform } from "../../../checker/harness/run.js";

const mark = process.env.PUZZLE_FILL_MARK;
delete process.env.PUZZLE_FILL_MARK;
const requireHere = createRequire(import.meta.url);

/** @param {string} text */
function write(text) {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
}

/** @param {object} message */
const send = (message) => write(`${mark}${JSON.stringify(message)}\n`);

/** Makes a clone belong to `realm`, so that `instanceof Array` holds there. @param {any} value @param {any} realm */
function adopt(value, realm) {
  if (!(value instanceof Object)) return value;
  const inside =
    value instanceof Map || value instanceof Set
      ? [...value.keys(), ...value.values()]
      : Object.values(value);
  Object.setPrototypeOf(value, (realm[value.constructor.name] ?? realm.Object).prototype);
  for (const each of inside) adopt(each, realm);
  return value;
}

function newRealm() {
  // A contextified global object would make `Math` and undeclared variables many times slower.
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const never = () => 0;
  return Object.assign(realm, {
    global: realm,
    structuredClone: (/** @type {unknown} */ value) => adopt(structuredClone(value), realm),
    Buffer,
    TextDecoder,
    TextEncoder,
    performance,
    atob,
    btoa,
    __dirname: ".",
    __filename: "solution.js",
    setTimeout: never,
    setInterval: never,
    setImmediate: never,
    clearTimeout: never,
    clearInterval: never,
  });
}

/** The judge has Node's own modules and no others. @param {string} name */
const require = (name) => (isBuiltin(name) ? requireHere(name) : undefined);

/** The harness or a recorder failed, which is not the learner's fault. @param {unknown} error */
const giveUp = (error) => ({ kind: "broken", message: String(error) });

process.on("message", async (line) => {
  const host = { realm: newRealm(), require, onPrint: write };
  send(await perform(JSON.parse(String(line)), host, (part) => send({ part })).catch(giveUp));
});
process.on("unhandledRejection", () => {});
process.on("disconnect", () => process.exit());
send({ kind: "ready" });
