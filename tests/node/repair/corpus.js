// Reads a folder of faulty programs, and checks one as the command does.
//
// The folder's expected.json gives each program's faulty `lines` and its `stage`, and perhaps
// `places`, all the lines at which a tutor might mend the fault. A program is the
// file of its name, with a mended twin named *.fixed.*, or else the right program `from` with
// `changes`, each a pair of the right text and the wrong one.

import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { check } from "../../../www/checker/check.js";
import { withRunner } from "../runners.js";

export function readCorpus(folder) {
  const read = (name) =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : undefined;
  return Object.entries(JSON.parse(read("expected.json"))).map(([name, label]) => {
    const mended = read(label.from ?? name.replace(/\.\w+$/, ".fixed$&"));
    const spoil = (text, [right, wrong]) => {
      if (text.split(right).length !== 2) throw new Error(`${name}: ${right} must be in ${label.from} once`);
      return text.replace(right, () => wrong);
    };
    return { name, ...label, mended, source: label.changes?.reduce(spoil, mended) ?? read(name) };
  });
}

/** The parts of a check, and the work that its trials counted. */
export function examine(name, source) {
  const extension = extname(name).slice(1);
  return withRunner(extension, source, async (runner) => {
    let work = 0;
    async function counted(trial, signal) {
      const tried = await runner.try(trial, signal);
      for (const result of tried.results) work += result.work.reduce((sum, each) => sum + each, result.setup);
      return tried;
    }
    const onError = (error) => Promise.reject(error);
    const code = { language: extension === "py" ? "python" : "javascript", source };
    const parts = await check(Object.create(runner, { try: { value: counted } }), code, { onError });
    return { ...parts, work };
  });
}
