import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as library from "../../www/lib/index.js";
import { emptyFolder } from "./command.js";
import { observeCommand, observeLibrary, observeTraces } from "./release.js";

await library.init();

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const released = (name) => JSON.parse(readFileSync(pathOf(`../fixtures/released/${name}.json`), "utf8"));

test("the four released strategies and the twelve mistakes record what they did", () => {
  assert.deepEqual(observeTraces(library), released("traces"));
});

test("www/lib/index.js answers and refuses as it did", () => {
  assert.deepEqual(observeLibrary(library), released("library"));
});

test("www/cli/main.js takes the same calls, and ends as it did", (t) => {
  assert.deepEqual(observeCommand(pathOf("../../www/cli/main.js"), emptyFolder(t)), released("command"));
});
