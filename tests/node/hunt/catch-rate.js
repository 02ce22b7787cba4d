// Prints the catch rate on every mutant of the listings, and each mutant that got through.
//
//     node tests/node/hunt/catch-rate.js [py] [js] [java] [cpp]

import { STRATEGIES } from "../listings.js";
import { mutate, otherPuzzles, searchPuzzles } from "./mutation.js";

const languages = process.argv.length > 2 ? process.argv.slice(2) : ["py", "js", "java", "cpp"];
const puzzles = { search: await searchPuzzles(1), others: otherPuzzles(1000) };
const totals = {};

for (const language of languages) {
  totals[language] = { caught: 0, survived: 0, missed: 0 };
  for (const strategy of STRATEGIES) {
    for (const { fate, line, before, after } of await mutate(strategy, language, puzzles)) {
      totals[language][fate] += 1;
      if (fate !== "caught") console.log(`${fate}  ${strategy}.${language}:${line}  ${before}  →  ${after}`);
    }
  }
}

console.table(totals);
process.exitCode = Object.values(totals).some(({ missed }) => missed > 0) ? 1 : 0;
