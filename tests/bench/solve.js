// `solve` in wasm against C++ programs, taking turns on the same puzzles.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { ROOT } from "../../scripts/run.js";
import { solve } from "../../www/core/packed.js";
import { core } from "../../www/core/wasm.js";
import { toSource } from "../../www/listings/splice.js";
import { listing, STRATEGIES } from "../node/listings.js";
import { oracle } from "../node/oracle.js";
import { toolchain } from "../node/toolchains.js";
import { duration, median, processorTime, ratio, sum, table, time, verdict } from "./measure.js";

const PUZZLE_COUNT = 200;
const SIZE = 50;
const ROUNDS = 7;
const TARGET = 6;

/** A blog post has prose before its code. */
function readPeer(path) {
  const text = readFileSync(path, "utf8");
  return {
    name: basename(path),
    source: text.slice(Math.max(0, text.search(/^\s*#\s*include/m))),
    held: true,
  };
}

const listings = () => STRATEGIES.map((name) => ({ name, source: toSource(listing(name, "cpp")) }));

function compile(peers, folder) {
  const build = (...args) =>
    execFileSync(toolchain("cpp"), ["-std=c++17", "-O2", "-w", ...args], { cwd: folder });
  build("-c", join(ROOT, "tests", "bench", "peer.cpp"), "-o", "timer.o");
  return peers.map((peer, index) => {
    const program = join(folder, `peer${index}.exe`);
    writeFileSync(join(folder, "solution.cpp"), peer.source);
    build("-Dmain=unused_main", "solution.cpp", "timer.o", "-o", program);
    return { ...peer, program, best: Array(PUZZLE_COUNT).fill(Infinity) };
  });
}

/** Runs a peer on all the puzzles, and keeps its best time on each. */
function runPeer(peer, input, answers) {
  const options = { input, encoding: "utf8", stdio: ["pipe", "ignore", "pipe"], timeout: 120_000 };
  const { stderr } = spawnSync(peer.program, [PUZZLE_COUNT, SIZE], options);
  const lines = [...stderr.matchAll(/timed (-?\d+) ([\d.]+)/g)];
  answers.forEach((answer, index) => {
    const [, got = "nothing", microseconds] = lines[index] ?? [];
    if (Number(got) !== answer) throw new Error(`${peer.name} gave ${got}, not ${answer}, for seed ${index}`);
    peer.best[index] = Math.min(peer.best[index], microseconds / 1000);
  });
}

function solveAll(puzzles, answers) {
  puzzles.forEach((puzzle, seed) => {
    if (solve(puzzle.gameBoard, puzzle.table) !== answers[seed])
      throw new Error(`solve is wrong for seed ${seed}`);
  });
}

export function againstPeers({ peerPaths }) {
  const puzzles = Array.from({ length: PUZZLE_COUNT }, (_, seed) => core().generate(SIZE, seed));
  const answers = puzzles.map((puzzle) => oracle(puzzle.gameBoard, puzzle.table));
  const input = puzzles.flatMap((puzzle) => [puzzle.gameBoard, puzzle.table].flat(2)).join("");
  const folder = mkdtempSync(join(tmpdir(), "puzzle-fill-bench-"));
  try {
    const peers = toolchain("cpp") ? compile([...peerPaths.map(readPeer), ...listings()], folder) : [];
    if (peers.length === 0) console.error("No C++ compiler was found, so `solve` is measured alone.");
    const cold = time(() => solveAll(puzzles, answers)) / PUZZLE_COUNT;
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const peer of peers) runPeer(peer, input, answers);
      rounds.push(processorTime(() => solveAll(puzzles, answers)) / PUZZLE_COUNT);
    }
    return report(median(rounds), cold, peers);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function report(ours, cold, peers) {
  const peerRow = ({ name, best, held }) => {
    const theirs = sum(best) / best.length;
    const target = held ? [`at least ${TARGET}×`, verdict(theirs / ours >= TARGET)] : ["", ""];
    return [
      `${held ? "Peer" : "Our C++ listing"} \`${name}\``,
      duration(theirs),
      ratio(theirs / ours),
      ...target,
    ];
  };
  return table(
    ["Program", "A puzzle", "`solve` is faster by", "Target", "Result"],
    [
      ["`solve`", duration(ours), "", "", ""],
      [`\`solve\`, its first ${PUZZLE_COUNT} calls`, duration(cold), "", "", ""],
      ...peers.map(peerRow),
    ],
  );
}
