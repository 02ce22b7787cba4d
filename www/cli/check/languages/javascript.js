// JavaScript: one long-lived Node process, with a new global object for each puzzle.

import { fileURLToPath } from "node:url";
import { prepare } from "../../../checker/harness/prepare.js";

const HOST = fileURLToPath(new URL("../hosts/host.js", import.meta.url));

/** @type {import("../runner.js").Language} */
export const javascript = {
  extensions: [".js", ".mjs", ".cjs"],
  signature: "function solution(game_board, table)",
  async build(source, workspace) {
    const prepared = prepare(source);
    if (prepared.problem) return prepared.problem;
    workspace.write("solution.json", JSON.stringify(prepared));
    return { launch: { command: process.execPath, args: [HOST, "solution.json"], ipc: true } };
  },
};
