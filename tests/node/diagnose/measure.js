// Prints the figures of docs/watch.md for a folder of faulty programs, which corpus.js describes.
//
//   node tests/node/diagnose/measure.js [FOLDER] [--only PATTERN] [--twins] [--verbose] [--search-ms N]

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { examine, readCorpus } from "./corpus.js";

const [flag, text] = [{ type: "boolean" }, { type: "string" }];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: text, twins: flag, verbose: flag, "search-ms": text },
});
const folder = positionals[0] ?? fileURLToPath(new URL("../../fixtures/solutions/faults", import.meta.url));
const programs = readCorpus(folder).filter(({ name }) => new RegExp(values.only ?? "").test(name));
const options = { searchMs: Number(values["search-ms"]) || undefined };
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

const results = [];
for (const { name, source, lines, stage } of programs) {
  const { verdict, recording, findings, huntMs, ms } = await examine(name, source, options);
  const [first] = findings;
  const grade = !first ? "none" : lines.includes(first.line) ? "right" : "WRONG";
  results.push({
    grade,
    ms,
    isStaged: first?.stage === stage,
    isRecorded: recording?.events.length > 0,
    fix: first?.fix,
  });
  const found = first
    ? `line ${first.line} of ${lines}, ${first.stage} for ${stage}, ${first.symptom.kind}`
    : verdict;
  console.log(`${grade.padEnd(6)}${name.padEnd(30)}${seconds(huntMs)} ${seconds(ms)}  ${found}`);
  if (values.verbose && first?.fix)
    console.log(
      `      ${first.fix.whole ? "fix" : "part"}: ${JSON.stringify(first.fix.after.trim() || `-${first.fix.before.trim()}`)}`,
    );
}

const share = (test) => `${results.filter(test).length} of ${results.length}`;
const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
console.log(`
On the faulty line: ${share(({ grade }) => grade === "right")}
On another line:    ${share(({ grade }) => grade === "WRONG")}
In the right stage: ${share(({ isStaged }) => isStaged)}
With a fix:         ${share(({ fix }) => fix)}
Recorded:           ${share(({ isRecorded }) => isRecorded)}
From the check to the findings: median ${seconds(times[times.length >> 1])}, longest ${seconds(times.at(-1))}`);

if (values.twins) {
  const twins = new Map(programs.filter(({ mended }) => mended).map(({ name, mended }) => [mended, name]));
  const blamed = [];
  for (const [mended, name] of twins)
    if ((await examine(name, mended)).verdict !== "passed") blamed.push(name);
  console.log(`Mended twins that did not pass: ${blamed.length} of ${twins.size} ${blamed.join(" ")}`);
}
