// npm run test:browsers: the main journeys in Firefox and WebKit. docs/browsers.md says what they need.

import { join } from "node:path";
import { BROWSERS } from "../tests/webdriver/browsers.js";
import { fail, run } from "./run.js";

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);

const problems = names.flatMap((name) => {
  if (!Object.hasOwn(BROWSERS, name)) return [`Unknown browser "${name}". Use firefox or webkit.`];
  const { missing, advice } = BROWSERS[name];
  return missing().length ? [`${name} needs ${missing().join(" and ")} on PATH. ${advice}`] : [];
});
if (problems.length) fail(`${problems.join("\n")}\nTo test one browser: npm run test:browsers -- firefox`);

await import("./build.js");

run(process.execPath, ["--test", "--test-reporter=spec", join("tests", "webdriver", "journeys.js")], {
  env: { ...process.env, PUZZLE_FILL_BROWSERS: names.join() },
});
