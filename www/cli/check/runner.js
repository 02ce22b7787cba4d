// Makes a hunt's runner from a learner's source, in any of the judge's four languages.

import { toJob } from "../../checker/harness/job.js";
import { CannotRun } from "../../checker/report/cannot-run.js";
import { cpp } from "./languages/cpp.js";
import { java } from "./languages/java.js";
import { javascript } from "./languages/javascript.js";
import { python } from "./languages/python.js";
import { inWords, looksTooNew } from "./problems.js";
import { explainEnding } from "./process/endings.js";
import { HostProcess } from "./process/host-process.js";

const START_MS = 60_000;

/** Python and JavaScript stop themselves at the limit, and get this much longer to say so. */
const GRACE_MS = 1000;

/** @import { Attempt } from "../../checker/harness/types.js" */
/** @import { Runner } from "../../checker/report/types.js" */
/** @import { Build, Language, Notice } from "./languages/types.js" */
/** @import { Message } from "./process/host-process.js" */
/** @import { Workspace } from "./process/workspace.js" */

export const LANGUAGES = [python, javascript, java, cpp];

/** @param {Workspace} workspace @param {Build} build */
async function startHost(workspace, { launch }) {
  const host = new HostProcess(workspace, launch);
  const hello = await host.next(START_MS, workspace.signal);
  if (hello.kind === "ready") return { host, hello };
  workspace.signal?.throwIfAborted();
  const why =
    (hello.kind === "broken" && hello.message) ||
    host.output.trim() ||
    host.errors ||
    (hello.kind === "ended" ? explainEnding(hello, "") : "No answer.");
  throw new CannotRun("cannot-start", `Could not start ${launch.command}: ${why}`);
}

/** The request that Java and C++ read. @param {Attempt} attempt */
function plainRequest({ puzzle: { gameBoard, table }, timeoutMs }) {
  const grids = [gameBoard, table].map((grid) => grid.map((row) => row.join("")).join(","));
  return `${Math.ceil(timeoutMs)} ${grids.join(" ")}`;
}

/**
 * @param {Message} message
 * @param {HostProcess} host
 * @param {Build} build
 * @returns {Promise<import("../../checker/harness/types.js").Result>}
 */
async function resultOf(message, host, build) {
  if (message.kind === "broken") throw new Error(message.message);
  if (message.kind === "ready") throw new Error("The host started twice");
  if (message.kind !== "ended") return message;
  const line = message.line ?? (await build.findLine?.(message.frames ?? []));
  return { kind: "crashed", message: explainEnding(message, host.errors), line };
}

/**
 * Compiles once and starts the first host. Whoever closes the workspace ends the runner.
 * @param {Language} language
 * @param {string} text
 * @param {Workspace} workspace
 * @returns {Promise<Runner & { notices: Notice[] }>}
 */
export async function openRunner(language, text, workspace) {
  const source = text.replace(/\r\n?/g, "\n");
  const build = await language.build(source, workspace);
  const setting = { source, language, toolchain: build.toolchain };
  if ("kind" in build) throw inWords(build, setting);
  let { host, hello } = await startHost(workspace, build);
  if (hello.problem) throw inWords(hello.problem, setting);
  const { id } = language;
  return {
    notices: build.notices ?? [],
    remarks: build.remarks ?? hello.remarks ?? [],

    async attempt(attempt, signal) {
      const job = id === "python" || id === "javascript" ? toJob(id, source, attempt) : undefined;
      if (job && "kind" in job) return { ...job, output: "", ms: 0, parts: [] };
      if (!host.alive) ({ host } = await startHost(workspace, build));
      const start = performance.now();
      host.request(job ? JSON.stringify(job) : plainRequest(attempt));
      const message = await host.next(attempt.timeoutMs + (job ? GRACE_MS : 0), signal);
      const ms = message.ms ?? performance.now() - start;
      if (build.singleUse || message.kind === "ended") await host.stop();
      const result = await resultOf(message, host, build);
      const ran = { output: host.printed, ms, parts: host.parts };
      if (result.kind !== "crashed" || !looksTooNew(setting, result.message)) return { ...result, ...ran };
      return { kind: "cannot-run", code: "old-runtime", detail: result.message, line: result.line, ...ran };
    },

    refusal: (problem) => inWords(problem, setting),
  };
}
