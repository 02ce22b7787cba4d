// How long it takes to refuse input that is past each limit.

import { Trace } from "../../www/core/trace.js";
import { core, restartCore } from "../../www/core/wasm.js";
import { duration, medianTime, table, verdict } from "./measure.js";
import { oneHole } from "./puzzles.js";

const MOST_BYTES = 8 * 2 ** 20;
const MOST_MS = 2000;

const parsing = (text) => () => core().parse(text);
const filledWith = (unit) => parsing(unit.repeat(Math.floor(MOST_BYTES / unit.length)));
const tracing =
  ({ gameBoard, table }, options) =>
  () =>
    new Trace(gameBoard, table, options);

const EXCESSES = {
  "A byte over 8 MB": () => parsing("0".repeat(MOST_BYTES + 1)),
  "8 MB of rows, 1,000 cells wide": () => filledWith(`${"0 ".repeat(1000)}\n`),
  "8 MB of rows, three cells wide": () => filledWith("0 1 1\n"),
  "8 MB of rows, two cells wide": () => filledWith("01\n"),
  "8 MB of `[[0]]`": () => filledWith("[[0]] "),
  "8 MB of two-row blocks": () => filledWith("1\n0\n\n"),
  "500×500, packed, `rotate-table`": () => tracing(core().generate(500, 1), { strategy: "rotate-table" }),
  "500×500, one hole, `late-visited`": () => tracing(oneHole(500), { mistake: "late-visited" }),
};

/** The limit that a call is refused for, in a fresh instance. */
function refusal(call) {
  restartCore();
  try {
    call();
  } catch (error) {
    if (error.code === "too-large") return error.limit;
    throw error;
  }
  throw new Error("It was not refused");
}

export function limits() {
  const rows = Object.entries(EXCESSES).map(([name, prepare]) => {
    const call = prepare();
    const milliseconds = medianTime(3, () => refusal(call));
    return [name, refusal(call), duration(milliseconds), verdict(milliseconds <= MOST_MS)];
  });
  return table(["Input", "Limit", "Refused in", "Within 2 s"], rows);
}
