// Turns a recording's events into steps, and tells what the variables hold at each.

/** @import { Event, Id, Recording } from "../../checker/record/types.js" */

/** @typedef {Extract<Event, { kind: "compare" }>} Comparison */
/** @typedef {{ name: string, owner: number, value: Id, at: number }} Variable `at` is the step that set it. */

/**
 * @typedef {object} Call
 * @property {number} number
 * @property {string} name
 * @property {Call} [parent]
 * @property {number} from The caller's line.
 * @property {Variable[]} args
 * @property {Map<string, Variable[]>} history Each variable's values, oldest first.
 * @property {Call[]} siblings All the calls of its function.
 * @property {number} first
 * @property {number} last
 */

/**
 * @typedef {object} Step A line with what it did, or the start or end of a call.
 * @property {"line" | "call" | "return" | "yield"} kind
 * @property {number} line
 * @property {Call} call
 * @property {number} event The index of its first event.
 * @property {Comparison[]} comparisons
 * @property {Id} [result]
 */

/** @param {number} number @param {string} name @param {Call[]} siblings @returns {Call} */
function newCall(number, name, siblings) {
  const call = { number, name, from: 0, args: [], history: new Map(), siblings, first: 0, last: 0 };
  siblings.push(call);
  return call;
}

/** @param {string} code @returns {string[]} */
export const wordsIn = (code) => code.match(/[\p{ID_Continue}$]+/gu) ?? [];

export class Replay {
  /** Step 0 is the call of `solution`. What the top level did before that is already done. @type {Step[]} */
  steps = [];
  /** @type {Call[]} */
  calls = [newCall(0, "", [])];
  /** The lines that each function ran, by the list of its calls. @type {Map<Call[], Set<number>>} */
  #linesRun = new Map();
  /** @type {Map<string, Call[]>} */
  #functions = new Map();
  /** @type {Map<Id, boolean>} */
  #shapes = new Map();

  /** @param {Recording} recording @param {string} source @param {(id: Id) => boolean} isShape */
  constructor(recording, source, isShape) {
    this.isShape = isShape;
    this.recording = recording;
    this.lines = source.split("\n");
    const { events } = recording;
    const start = events.findLastIndex((event) => event.kind === "call" && event.parent === 0);
    for (const [index, event] of events.entries()) {
      if (event.kind === "call") this.#open(event);
      if (index >= start && this.#startsStep(event)) this.#addStep(event, index);
      if (event.kind === "set") this.#remember(event.owner, event.name, event.value);
      if (event.kind === "compare") this.steps.at(-1)?.comparisons.push(event);
    }
  }

  /** @param {Id | undefined} id */
  #holdsShape(id) {
    if (id !== undefined && !this.#shapes.has(id)) this.#shapes.set(id, this.isShape(id));
    return id !== undefined && this.#shapes.get(id) === true;
  }

  /** @param {Comparison} comparison */
  isOfShapes({ left }) {
    return this.#holdsShape(left);
  }

  /** Whether a step compares two shapes, itself or as the end of a helper that says yes or no. @param {Step} step */
  comparesShapes({ comparisons, call, result }) {
    const isYesOrNo = result !== undefined && this.recording.values[result].kind === "bool";
    if (isYesOrNo) return call.args.filter(({ value }) => this.#holdsShape(value)).length === 2;
    return comparisons.some(this.isOfShapes, this);
  }

  /** Whether a shape went into a step's call, or comes out of it. @param {Step} step */
  passesShapes({ call, result }) {
    return this.#holdsShape(result) || call.args.some(({ value }) => this.#holdsShape(value));
  }

  /** What the left side is held against: the right side, or each of its members. @param {Comparison} comparison */
  opponentsIn({ op, right }) {
    const value = this.recording.values[right];
    if (op.endsWith("in") && "items" in value) return value.items;
    return op.endsWith("in") && "entries" in value ? value.entries.map(([key]) => key) : [right];
  }

  /** @param {Event} event */
  #startsStep(event) {
    const step = this.steps.at(-1);
    if (event.kind === "loop") return false;
    if (event.kind !== "set" && event.kind !== "compare") return true;
    // The rest of a line that called something is a step of its own, and so is each comparison of two shapes.
    if (step?.kind !== "line" || step.call.number !== event.call) return true;
    return event.kind === "compare" && this.isOfShapes(event) && step.comparisons.some(this.isOfShapes, this);
  }

  /** @param {Event} event @param {number} index */
  #addStep(event, index) {
    const call = this.calls[event.call];
    const kind =
      event.kind === "call" || event.kind === "return" || event.kind === "yield" ? event.kind : "line";
    // A change that a callee made carries the callee's line, but it is the caller that is running.
    const line = event.kind === "set" ? (this.steps[call.last]?.line ?? event.line) : event.line;
    const result = event.kind === "return" || event.kind === "yield" ? event.value : undefined;
    call.last = this.steps.push({ kind, line, call, event: index, comparisons: [], result }) - 1;
    this.#linesRun.set(call.siblings, (this.#linesRun.get(call.siblings) ?? new Set()).add(line));
  }

  /** @param {Extract<Event, { kind: "call" }>} event */
  #open({ call: number, name, line, parent, from, args }) {
    const siblings = this.#functions.get(`${name} ${line}`) ?? [];
    this.#functions.set(`${name} ${line}`, siblings);
    const call = newCall(number, name, siblings);
    this.calls[number] = Object.assign(call, { parent: this.calls[parent], from, first: this.steps.length });
    call.args = args.map(([name, value]) => this.#remember(number, name, value, call.first));
  }

  /** @param {number} owner @param {string} name @param {Id} value */
  #remember(owner, name, value, at = this.steps.length - 1) {
    const { history } = this.calls[owner];
    const variable = { name, owner, value, at };
    if (!history.get(name)?.push(variable)) history.set(name, [variable]);
    return variable;
  }

  /** A call's variables, and those of its callers that its own lines name. @param {number} step */
  variablesAt(step, call = this.steps[step].call) {
    const ran = [...(this.#linesRun.get(call.siblings) ?? [])];
    const named = new Set(wordsIn(ran.map((line) => this.lines[line - 1]).join(" ")));
    for (const name of call.siblings.flatMap((each) => [...each.history.keys()])) named.delete(name);
    /** @type {Variable[]} */
    const variables = [];
    for (let /** @type {Call | undefined} */ owner = call; owner; owner = owner.parent) {
      for (const [name, history] of owner.history) {
        const variable = history.findLast(({ at }) => at <= step);
        if (variable && (owner === call || named.delete(name))) variables.push(variable);
      }
    }
    return variables;
  }

  /** The step of an event or, with none, the first on a line. @param {{ event?: number, line: number }} place */
  stepOf({ event, line }) {
    const found =
      event === undefined
        ? this.steps.findIndex((step) => step.line === line)
        : this.steps.findLastIndex((step) => step.event <= event);
    return Math.max(0, found);
  }
}
