// Makes a hunt's runner from a learner's source, in any of the judge's four languages.

import { CannotRun } from "../../checker/report/cannot-run.js";
import { explainEnding } from "./process/endings.js";
import { HostProcess } from "./process/host-process.js";
import { cpp } from "./languages/cpp.js";
import { java } from "./languages/java.js";
import { javascript } from "./languages/javascript.js";
import { python } from "./languages/python.js";

const START_MS = 60_000;

/** @typedef {import("../../checker/report/types.js").Notice} Notice */
/** @typedef {import("../../checker/harness/types.js").Problem} Problem */
/** @typedef {import("./process/workspace.js").Workspace} Workspace */
/**
 * @typedef {object} Build
 * @property {import("./process/host-process.js").Launch} launch
 * @property {Notice[]} [notices]
 * @property {boolean} [singleUse] Each puzzle needs a process of its own.
 * @property {(frames: string[]) => Promise<number | undefined>} [findLine] From a crash's addresses.
 */
/**
 * @typedef {object} Language
 * @property {string[]} extensions
 * @property {string} signature
 * @property {(source: string, workspace: Workspace) => Promise<Build | Problem>} build
 */

export const LANGUAGES = [python, javascript, java, cpp];

/** @param {Problem} problem @param {Language} language */
function cannotRun({ code, detail, line }, { signature }) {
  const messages = {
    "syntax-error": detail,
    "load-error": `The code failed before solution was called: ${detail}`,
    "missing-solution": `There is no solution to call. The judge expects: ${signature}`,
    "missing-import": `The code needs ${detail}, which is not available here. Install it, or do without it.`,
    "not-an-integer": `solution returned ${detail}, which is not a plain integer, so the judge rejects it.${
      detail.includes("numpy") ? " Return int(answer) instead." : ""
    }`,
  };
  return new CannotRun(code, messages[code], line);
}

/** @param {number[]} lines @returns {Notice[]} */
function leftoverNotices(lines) {
  if (lines.length === 0) return [];
  const places = `${lines.length > 1 ? "lines" : "line"} ${lines.slice(0, 10).join(", ")}${lines.length > 10 ? ", …" : ""}`;
  const message = `Leftover test code was not run (${places}). Remove it before you submit: the judge runs it.`;
  return [{ code: "leftover-code", message }];
}

/** @param {Workspace} workspace @param {Build} build */
async function startHost(workspace, { launch }) {
  const host = new HostProcess(workspace, launch);
  const hello = await host.next(START_MS, workspace.signal);
  if (hello.kind === "ready") return { host, skipped: hello.skipped ?? [] };
  workspace.signal?.throwIfAborted();
  const why =
    host.output.trim() || host.errors || (hello.kind === "ended" ? explainEnding(hello, "") : "No answer.");
  throw new CannotRun("cannot-start", `Could not start ${launch.command}: ${why}`);
}

/**
 * Compiles once and starts the first host. Whoever closes the workspace ends the runner.
 * @param {Language} language
 * @param {string} source
 * @param {Workspace} workspace
 * @returns {Promise<import("../../checker/report/types.js").Runner & { notices: Notice[] }>}
 */
export async function openRunner(language, source, workspace) {
  const build = await language.build(source.replace(/\r\n?/g, "\n"), workspace);
  if ("kind" in build) throw cannotRun(build, language);
  let { host, skipped } = await startHost(workspace, build);
  return {
    notices: [...(build.notices ?? []), ...leftoverNotices(skipped)],

    async run(puzzle, timeoutMs, signal) {
      if (!host.alive) ({ host } = await startHost(workspace, build));
      const start = performance.now();
      host.request(puzzle, timeoutMs);
      const message = await host.next(timeoutMs, signal);
      const ms = message.ms ?? performance.now() - start;
      if (build.singleUse || message.kind === "ended") await host.stop();
      const { printed: output, errors } = host;
      switch (message.kind) {
        case "answer":
          return { kind: "answer", value: message.value, output, ms };
        case "cannot-run":
          throw cannotRun(message, language);
        case "crashed":
          return { kind: "crashed", message: message.message, line: message.line, output, ms };
        case "ended": {
          const line = message.line ?? (await build.findLine?.(message.frames ?? []));
          return { kind: "crashed", message: explainEnding(message, errors), line, output, ms };
        }
        default:
          return { kind: "timeout", output };
      }
    },
  };
}
