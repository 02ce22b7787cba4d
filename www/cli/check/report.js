// What `puzzle-fill check` prints.

import text from "../../checker/report/en.js";
import { core } from "../../core/wasm.js";
import { DEFAULT_PORT, localAddress, publicAddress } from "../common/address.js";
import { drawPuzzle } from "./draw.js";

/** @typedef {import("../../checker/report/types.js").Counterexample} Counterexample */
/** @typedef {Omit<import("../../checker/report/types.js").Report, "notices"> & { notices: import("../../checker/report/types.js").Notice[] }} Report */
/** @typedef {{ file: string, source: string }} Code */

const PRINTED_LINES = 20;

/** The learner's own text must not move the cursor or recolour the terminal. @param {string} line */
const plain = (line) => line.replace(/(?![\t\n])\p{Cc}/gu, "");
/** @param {string} line */
const indent = (line) => `  ${line}`.trimEnd();

/** The learner's line, under a place that editors can jump to. @param {Code} code @param {number} [line] */
function quoteLine({ file, source }, line) {
  if (!line) return [];
  const written = source.split(/\r\n?|\n/)[line - 1] ?? "";
  return [`  at ${file}:${line}`, `  line ${line} | ${plain(written.trim().slice(0, 200))}`];
}

/** @param {import("../../checker/report/cannot-run.js").CannotRun} problem @param {Code} code */
export function describeProblem({ message, line }, code) {
  return [plain(message), ...quoteLine(code, line)].join("\n");
}

/** @param {Report} report @param {Counterexample} counterexample @param {Code} code */
function answers({ crash }, { expected, got }, code) {
  const yours = got ?? (crash ? "none, it crashed" : "none, it ran out of time");
  const lines = [`Right answer: ${expected}`, `Your answer:  ${yours}`];
  return crash ? [...lines, indent(plain(crash.message)), ...quoteLine(code, crash.line)] : lines;
}

/** @param {string} output */
function printed(output) {
  if (!output.trim()) return [];
  const lines = plain(output).trimEnd().split("\n");
  const more = lines.length > PRINTED_LINES ? ["…"] : [];
  return ["Your code printed:", ...[...lines.slice(0, PRINTED_LINES), ...more].map(indent)];
}

/** @param {Report} report */
function cause({ verdict, suspects, traits }) {
  const named = suspects.map((id) => indent(`${id}: ${text.mistakes[id]}`));
  if (named.length > 0)
    return [named.length > 1 ? "Likely one of these mistakes:" : "Likely mistake:", ...named];
  return [verdict === "wrong" ? text.noSuspect : "", text.traits(traits)].filter(Boolean);
}

/** @param {Counterexample} puzzle @param {string | undefined} suspect */
function wayToOpen({ gameBoard, table }, suspect) {
  const view = suspect ? `&view=mistakes&mistake=${suspect}` : "";
  const hosted = publicAddress();
  const link = `${hosted || localAddress(DEFAULT_PORT)}#v=1&p=${core().encodePuzzle(gameBoard, table)}${view}`;
  const first = hosted ? "" : "start the page (`npx puzzle-fill`, or `npm start` in a clone), then ";
  return [`To step through it, ${first}open:`, indent(link)];
}

/** @param {Report} report @param {Counterexample} puzzle @param {Code} code */
function failure(report, puzzle, code) {
  const { stdout } = process;
  const terminal = { columns: stdout.columns || 100, colour: Boolean(stdout.isTTY && stdout.hasColors()) };
  return [
    drawPuzzle(puzzle, terminal).map(indent),
    answers(report, puzzle, code),
    printed(report.output),
    report.facts.map((fact) => text.fact(fact)),
    cause(report),
    [
      "As a test case:",
      indent(`game_board = ${JSON.stringify(puzzle.gameBoard)}`),
      indent(`table = ${JSON.stringify(puzzle.table)}`),
    ],
    wayToOpen(puzzle, report.suspects[0]),
  ];
}

/** @param {Report} report @param {Code} code */
export function describeReport(report, code) {
  const paragraphs = [
    [text.verdict({ ...report, notices: [] })],
    ...(report.counterexample ? failure(report, report.counterexample, code) : []),
    report.notices.map(({ message }) => `Note: ${plain(message)}`),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** Only the documented fields, since whatever is printed here has to stay. @param {Report} report */
export function reportAsJson({ verdict, cases, notices, counterexample, suspects, crash }) {
  const place = crash?.line ? `Line ${crash.line}: ` : "";
  const crashes = crash ? [{ code: "crash", message: place + crash.message }] : [];
  const all = [...crashes, ...notices].map(({ code, message }) => ({ code, message }));
  return { verdict, cases, notices: all, counterexample, suspects };
}
