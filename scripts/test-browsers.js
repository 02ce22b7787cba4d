// npm run test:browsers: the main journeys in Firefox and WebKit. docs/hosting.md says what they need.

import { join } from "node:path";
import { fail, findOnPath, run } from "./run.js";

/** @type {Record<string, { programs: string[], advice: string }>} */
const NEEDS = {
  firefox: {
    programs: ["geckodriver"],
    advice: "Install Firefox, and geckodriver from conda-forge, Homebrew or `cargo install geckodriver`.",
  },
  webkit: {
    programs: ["WebKitWebDriver", "Xvfb"],
    advice: "They run on Linux. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb",
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(NEEDS);

const problems = names.flatMap((name) => {
  if (!Object.hasOwn(NEEDS, name)) return [`Unknown browser "${name}". Use firefox or webkit.`];
  const missing = NEEDS[name].programs.filter((program) => !findOnPath(program));
  return missing.length ? [`${name} needs ${missing.join(" and ")} on PATH. ${NEEDS[name].advice}`] : [];
});
if (problems.length) fail(`${problems.join("\n")}\nTo test one browser: npm run test:browsers -- firefox`);

await import("./build.js");

run(process.execPath, ["--test", "--test-reporter=spec", join("tests", "webdriver", "journeys.js")], {
  env: { ...process.env, PUZZLE_FILL_BROWSERS: names.join() },
});
