// Prints the figures of docs/findings.md for a folder of faulty programs, which corpus.js describes.
//
//   node tests/node/repair/measure.js [FOLDER] [--only PATTERN]

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { examine, readCorpus } from "./corpus.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const folder = positionals[0] ?? fileURLToPath(new URL("../../fixtures/solutions/slips", import.meta.url));
const isWanted = ({ name }) => /\.(py|js)$/.test(name) && new RegExp(values.only ?? "").test(name);

/** A finding that names only a function is right if a faulty line lies in it. */
function gradeOf(finding, lines, places) {
  if (!finding) return "none";
  if (finding.ground !== "breach")
    return lines.includes(finding.line) ? "line" : places.includes(finding.line) ? "place" : "wrong";
  const { line: first, lastLine } = finding.function;
  return lines.some((line) => first <= line && line <= lastLine) ? "function" : "wrong";
}

/** A cross on a function with no faulty line, and a tick on one with all of them that the finding does not explain. */
function doubtsOf(functions, finding, lines) {
  return functions.flatMap(({ name, line: first, lastLine, right }) => {
    const inside = lines.filter((line) => first <= line && line <= lastLine).length;
    if (!right) return inside ? [] : [["false cross", name]];
    return inside > 0 && inside === lines.length && finding?.function?.name !== name
      ? [["false tick", name]]
      : [];
  });
}

const counts = {
  line: 0,
  place: 0,
  function: 0,
  none: 0,
  wrong: 0,
  "with a whole fix": 0,
  "false cross": 0,
  "false tick": 0,
};
for (const { name, source, lines, places = [], second } of readCorpus(folder).filter(isWanted)) {
  const refused = (error) => ({ report: { card: { first: error.code } }, findings: [], work: 0 });
  const { report, findings, work, observation } = await examine(name, source).catch(refused);
  const [finding] = findings;
  const faulty = [...lines, ...(second?.lines ?? [])];
  const grade = gradeOf(finding, faulty, places);
  const doubts = doubtsOf(observation?.functions ?? [], finding, faulty);
  for (const [kind] of doubts) counts[kind] += 1;
  counts[grade] += 1;
  counts["with a whole fix"] += Number(finding?.fix?.whole ?? 0);
  const holder = finding?.function && `${finding.function.name}: ${finding.function.breach ?? "right"}`;
  const edit = finding?.fix?.lines.filter(({ sign }) => sign === "+").map(({ text }) => text.trim());
  const facts = [
    report.card.first ?? "passed",
    finding?.line,
    holder,
    finding?.fix?.remedy,
    edit?.join(" ⏎ "),
    ...doubts.map((doubt) => doubt.join(": ")),
  ];
  console.log(
    grade.padEnd(9) + name.padEnd(36),
    `${(work / 1e6).toFixed(1)} M`,
    facts.filter(Boolean).join(" | "),
  );
}
console.log(counts);
