// `puzzle-fill check FILE`: hunts for a puzzle that breaks a learner's solution.

import { constants } from "node:os";
import { extname } from "node:path";
import { check } from "../../checker/driver/check.js";
import { CannotRun } from "../../checker/report/cannot-run.js";
import text from "../../checker/report/en.js";
import { READ_FAILURES, readText } from "../common/read-text.js";
import { HELP, readOptions } from "./options.js";
import { inWords } from "./problems.js";
import { Workspace } from "./process/workspace.js";
import { describeProblem, describeReport, reportAsJson } from "./report.js";
import { LANGUAGES, openRunner } from "./runner.js";

const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** @param {string} file */
function languageOf(file) {
  const language = LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
  if (language) return language;
  throw new CannotRun(
    "unknown-language",
    `Cannot tell the language of ${file}: its name must end in .py, .js, .java or .cpp.`,
  );
}

/** @param {string} file */
async function readSource(file) {
  try {
    return await readText(file);
  } catch (error) {
    const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    const why = `Cannot read ${file}: ${READ_FAILURES[code] ?? message}.`;
    throw new CannotRun(code === "too-large" ? code : "cannot-read", why);
  }
}

/** Rewrites one line on a terminal's standard error. An empty line removes it. @param {string} line */
function showProgress(line) {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
}

/**
 * @param {import("./languages/types.js").Language} language
 * @param {string} source
 * @param {import("../../checker/report/types.js").HuntOptions} options
 */
async function checkSource(language, source, options) {
  const workspace = new Workspace(options.signal);
  try {
    showProgress("Getting your code ready…");
    const runner = await openRunner(language, source, workspace);
    const report = await check(runner, { ...options, onProgress: (at) => showProgress(text.progress(at)) });
    // A cancelled hunt that found nothing is no pass.
    if (report.verdict === "passed") options.signal?.throwIfAborted();
    return {
      ...report,
      notices: [
        ...runner.notices,
        ...runner.remarks.map((remark) => ({ ...remark, message: text.notice(remark) })),
        ...report.notices,
      ],
    };
  } catch (error) {
    throw error instanceof CannotRun ? inWords(error, language) : error;
  } finally {
    showProgress("");
    await workspace.close();
  }
}

/** @param {unknown} error @param {AbortSignal} signal */
function asProblem(error, signal) {
  if (signal.aborted) return new CannotRun("cancelled", "Cancelled. No failing puzzle had been found yet.");
  if (error instanceof CannotRun) return error;
  return new CannotRun(
    "internal",
    `The check itself failed: ${error instanceof Error ? error.message : error}`,
  );
}

/**
 * @param {string[]} args What follows `check` on the command line.
 * @returns {Promise<number>} The exit status.
 */
export async function checkCommand(args) {
  if (args.includes("--help") || args.includes("-h")) {
    console.log(HELP);
    return 0;
  }
  const json = args.includes("--json");
  const cancel = new AbortController();
  const { signal } = cancel;
  const stop = (/** @type {NodeJS.Signals} */ name) => cancel.abort(128 + constants.signals[name]);
  for (const name of STOP_SIGNALS) process.on(name, stop);
  const code = { file: "", source: "" };
  try {
    const options = readOptions(args);
    const language = languageOf(options.file);
    Object.assign(code, { file: options.file, source: await readSource(options.file) });
    const report = await checkSource(language, code.source, { ...options.hunt, signal });
    console.log(json ? JSON.stringify(reportAsJson(report)) : describeReport(report, code));
    return report.verdict === "passed" ? 0 : 1;
  } catch (error) {
    const problem = asProblem(error, signal);
    if (json)
      console.log(
        JSON.stringify({ error: { code: problem.code, message: problem.message, line: problem.line } }),
      );
    console.error(describeProblem(problem, code));
    return signal.aborted ? signal.reason : 2;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}
