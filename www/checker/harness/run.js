// Calls a learner's JavaScript solution with fresh state.

import { nodeScope } from "./node-scope.js";
import { restorerOf } from "./realm.js";

/** @import { Outcome, Puzzle, Result } from "./types.js" */
/**
 * @typedef {object} Host
 * @property {import("./node-scope.js").Format} format Node's own `util.formatWithOptions`, or a copy of it.
 * @property {any} [realm] A new global object. Without one, this realm is used and then put back.
 * @property {(text: string) => any} [evaluate] Runs text in that realm.
 * @property {(name: string) => unknown} [require]
 * @property {number} [timeoutMs]
 * @property {Record<string, unknown>} [names] More names for the code's scope.
 * @property {(text: string) => void} [onPrint] Hears printed text at once, up to the cap.
 */

const FILE = "learner-solution.js";
const LARGEST_ANSWER = 2 ** 31 - 1;
const { defineProperty } = Reflect;
// Taken now, because the solution may replace them.
const { max, min } = Math;
const now = performance.now.bind(performance);

/** How many turns of a loop pass between two looks at the clock. */
const FUEL = 100;
const TIME_IS_UP = Symbol("time is up");

/** What the judge's Node has and older engines or browsers lack, by where it lives. @type {[(realm: any) => any, string][]} */
const RECENT = [
  [(realm) => realm, "Iterator Buffer"],
  [(realm) => realm.Object, "groupBy"],
  [(realm) => realm.Map, "groupBy"],
  [(realm) => realm.RegExp, "escape"],
  [
    (realm) => realm.Set.prototype,
    "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
  ],
  [
    (realm) => Object.getPrototypeOf(Object.getPrototypeOf(new realm.Array().values())),
    "map filter take drop flatMap reduce toArray forEach some every find",
  ],
];
/** The last of those that the code reached for in vain. */
let missed = "";

/** They stay undefined and can be filled in, but a crash for want of one is not blamed on the code. @param {any} realm */
function watchRecentFeatures(realm) {
  missed = "";
  for (const [find, names] of RECENT) {
    const holder = find(realm);
    for (const name of names.split(" ").filter((name) => !(name in holder))) {
      defineProperty(holder, name, {
        configurable: true,
        get() {
          missed = name;
        },
        set(value) {
          missed = "";
          defineProperty(this, name, { value, writable: true, configurable: true });
        },
      });
    }
  }
}

/** The learner's line that an error came from. @param {any} error @returns {number | undefined} */
function lineOf(error) {
  const place = /learner-solution\.js:(\d+)/.exec(String(error?.stack));
  if (place) return Number(place[1]);
  // Safari's stacks name no place in evaluated code, but its errors have a line, and for such code no file.
  return error?.stack && !error.sourceURL && Number.isInteger(error.line) ? error.line : undefined;
}

/** @param {Host} host */
const realmOf = (host) => host.realm ?? globalThis;

/** A value on one line, as Node shows it. @param {unknown} value @param {Host} host */
const show = (value, { format }) =>
  typeof value === "string" ? JSON.stringify(value) : format({ breakLength: Infinity }, value);

/** @param {any} error @param {boolean} loaded @param {Host} host @returns {Result} */
function failure(error, loaded, host) {
  const line = lineOf(error);
  const at = line ? { line } : {};
  if (error?.missing) return { kind: "cannot-run", code: "missing-import", detail: error.missing, ...at };
  if (missed && error?.name === "TypeError" && (/^[A-Z]/.test(missed) || error.message.includes(missed)))
    return { kind: "cannot-run", code: "old-runtime", detail: missed, ...at };
  const isText = typeof error === "string" || typeof error?.stack === "string";
  const message = (isText ? String(error) : show(error, host)).slice(0, 300);
  return loaded
    ? { kind: "crashed", message, ...at }
    : { kind: "cannot-run", code: "load-error", detail: message, ...at };
}

/** @param {any} value @param {Host} host @returns {Result} */
function answer(value, host) {
  if (Number.isInteger(value)) {
    return { kind: "answer", value: max(-LARGEST_ANSWER, min(value, LARGEST_ANSWER)) || 0 };
  }
  const detail = show(value, host).split("\n")[0].slice(0, 60);
  // A BigInt may be right and is still refused.
  return typeof value === "bigint"
    ? { kind: "cannot-run", code: "not-an-integer", detail }
    : { kind: "odd", detail };
}

/**
 * Runs the top level, and finds `solution` however it was declared or exported.
 * @param {string} script @param {Host} host @param {Record<string, unknown>} names
 */
function load(script, host, names) {
  const require = (/** @type {string} */ name) => {
    const found = host.require?.(name);
    if (!found) throw Object.assign(new Error(`Cannot find module '${name}'`), { missing: name });
    return found;
  };
  /** @type {{ exports: any }} */
  const module = { exports: {} };
  const scope = { require, module, exports: module.exports, ...names };
  // The inner function lets the learner declare these names again. An indirect eval is not
  // strict, so assigning an undeclared variable works as it does on the judge.
  const declared = (host.evaluate ?? realmOf(host).eval)(
    `(${Object.keys(scope)}) => function () {${script}
;return typeof solution === "function" ? solution : undefined }\n//# sourceURL=${FILE}`,
  )(...Object.values(scope))();
  return [declared, module.exports?.solution, module.exports].find((each) => typeof each === "function");
}

/**
 * @param {string} script From `prepare`.
 * @param {Puzzle} puzzle
 * @param {Host} host
 * @returns {Outcome}
 */
export function run(script, { gameBoard, table }, host) {
  const grids = realmOf(host).JSON.parse(JSON.stringify([gameBoard, table]));
  const { printed, scope } = nodeScope(realmOf(host), host.format, host.onPrint);
  watchRecentFeatures(realmOf(host));
  const restore = host.realm ? undefined : restorerOf(globalThis);
  const start = now();
  /** @type {Result} */
  let result = { kind: "cannot-run", code: "missing-solution", detail: "" };
  let loaded = false;
  let stoppedAt = 0;
  /** Once time is up it throws on every call, which gets past any `catch`. @param {number} line */
  function $$refuel(line) {
    if (now() - start < (host.timeoutMs ?? Infinity)) return FUEL;
    stoppedAt ||= line;
    throw TIME_IS_UP;
  }
  try {
    const solution = load(script, host, { ...scope, ...host.names, $$fuel: FUEL, $$refuel });
    loaded = true;
    if (solution) result = answer(solution(grids[0], grids[1]), host);
  } catch (error) {
    result = failure(error, loaded, host);
  }
  if (stoppedAt) result = { kind: "timeout", line: stoppedAt };
  const ms = now() - start;
  restore?.();
  return { ...result, output: printed(), ms };
}
