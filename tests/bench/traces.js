// Growth with the grid's size, the judge's worst case, and seeking. All in Node.

import { solve } from "../../www/core/packed.js";
import { Trace } from "../../www/core/trace.js";
import { core, memoryTaken, restartCore } from "../../www/core/wasm.js";
import { STRATEGIES } from "../node/listings.js";
import {
  bytes,
  count,
  duration,
  median,
  medianTime,
  ratio,
  steadyTime,
  table,
  time,
  verdict,
} from "./measure.js";
import { oneHole, WORST_CASES } from "./puzzles.js";

const SIZES = [50, 158, 500];
/** From 158 to 500 a side, work that is quadratic in the cells would cost ten times as much a cell. */
const LINEAR = 2;
/** Two timings this close count as the same. */
const SAME = 1.2;

/** How far a call makes a fresh instance's memory grow. Wasm memory never shrinks, so this is its peak. */
function peakMemory(call) {
  restartCore();
  const before = memoryTaken();
  call();
  return memoryTaken() - before;
}

function growthRow(name, run, puzzleOf) {
  const figures = SIZES.map((size) => {
    const puzzle = puzzleOf(size);
    const memory = peakMemory(() => run(puzzle));
    const milliseconds = steadyTime(() => run(puzzle));
    return { memory, milliseconds, cells: size * size };
  });
  const [middle, largest] = figures.slice(1);
  const perCell = (key, from) => largest[key] / largest.cells / (from[key] / from.cells);
  const slowest = Math.max(...figures.slice(0, 2).map((from) => perCell("milliseconds", from)));
  // Memory grows in pages of 64 kB, too coarse to compare from 50×50.
  const memory = perCell("memory", middle);
  const cells = figures.map((at) => `${duration(at.milliseconds)}, ${bytes(at.memory)}`);
  return [
    name,
    ...cells,
    `${ratio(slowest)}, ${ratio(memory)}`,
    verdict(slowest <= LINEAR && memory <= LINEAR),
  ];
}

export function growth() {
  const packed = (size) => core().generate(size, 1);
  const answer = ({ gameBoard, table }) => solve(gameBoard, table);
  const trace = ({ gameBoard, table }) => new Trace(gameBoard, table, { strategy: "canonical" }).free();
  return table(
    ["Time, memory", ...SIZES.map((size) => `${size}×${size}`), "Growth a cell", `At most ${LINEAR}×`],
    [
      growthRow("`solve`, packed", answer, packed),
      growthRow("`solve`, one hole", answer, oneHole),
      growthRow("`canonical` trace, packed", trace, packed),
      growthRow("`canonical` trace, one hole", trace, oneHole),
    ],
  );
}

/** Every worst case under one strategy, by both traversals. */
function worstRuns(strategy) {
  return Object.entries(WORST_CASES).flatMap(([name, puzzle]) =>
    ["bfs", "dfs"].map((traversal) => {
      const open = () => new Trace(puzzle.gameBoard, puzzle.table, { strategy, traversal });
      const trace = open();
      const events = trace.length;
      trace.free();
      return { name, open, events };
    }),
  );
}

const longest = (runs) => runs.reduce((most, run) => (run.events > most.events ? run : most));

export function worst() {
  const row = (strategy) => {
    const runs = worstRuns(strategy);
    const memory = Math.max(...runs.map(({ open }) => peakMemory(() => open().free())));
    const slowest = Math.max(...runs.map(({ open }) => medianTime(3, () => open().free())));
    const { name, events } = longest(runs);
    const met = memory <= 128e6 && slowest <= 1000;
    return [`\`${strategy}\``, name, count(events), duration(slowest), bytes(memory), verdict(met)];
  };
  return table(
    ["Strategy", "Longest trace", "Events", "Most time", "Most memory", "Within 1 s and 128 MB"],
    STRATEGIES.map(row),
  );
}

/** The median time of a frame in one tenth of a trace, visited forwards (1) or backwards (−1). */
function seekTime(trace, tenth, direction) {
  const steps = Array.from({ length: 199 }, (_, index) =>
    Math.floor(((tenth + index / 199) * trace.length) / 10),
  );
  if (direction < 0) steps.reverse();
  return median(steps.map((step) => time(() => trace.frame(step))));
}

export function seek() {
  const { open, events } = longest(STRATEGIES.flatMap(worstRuns));
  const trace = open();
  seekTime(trace, 5, 1);
  const row = (name, direction) => {
    // Taking turns, so that a busy moment on the machine falls on both ends.
    const rounds = Array.from({ length: 9 }, () => [0, 9].map((tenth) => seekTime(trace, tenth, direction)));
    const [start, end] = [0, 1].map((place) => median(rounds.map((round) => round[place])));
    return [name, duration(start), duration(end), ratio(end / start), verdict(end / start <= SAME)];
  };
  const rows = [row("Forwards", 1), row("Backwards", -1)];
  trace.free();
  const head = [`A frame of ${count(events)} events`, "First tenth", "Last tenth", "Last to first"];
  return table([...head, `At most ${SAME}×`], rows);
}
