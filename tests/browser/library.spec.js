// The library in a browser, as plain modules and through a bundler.

import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "../../scripts/run.js";
import { expect, test } from "./fixtures.js";

const APP = `<!doctype html>
<link rel="icon" href="data:,">
<script type="module">
  import { init, parse, solve, solveWithTrace } from "puzzle-fill";
  await init();
  const [{ gameBoard, table }] = parse("[[1,0,0],[1,1,0],[1,1,1]] [[1,1,0],[1,0,0],[0,0,0]]").puzzles;
  const trace = solveWithTrace(gameBoard, table);
  document.title = [solve(gameBoard, table), trace.frame(trace.length).filled].join(" ");
</script>`;

/** Answers the page's requests under /app/ from a folder. */
function mount(page, folder) {
  return page.route("**/app/**", (route) => {
    const path = join(folder, new URL(route.request().url()).pathname.slice("/app/".length));
    return route.fulfill({ path });
  });
}

let folder;
test.beforeEach(() => {
  folder = test.info().outputPath("app");
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/puzzle-fill"), "junction");
});
// The link leads back to the project, and would send any tool that follows it round in a circle.
test.afterEach(() => rmSync(join(folder, "node_modules/puzzle-fill")));

test("the library loads through an import map", async ({ page }) => {
  const imports = { "puzzle-fill": "./node_modules/puzzle-fill/www/lib/index.js" };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  writeFileSync(join(folder, "index.html"), APP.replace("<script", `${map}<script`));
  await mount(page, folder);
  await page.goto("app/index.html");
  await expect(page).toHaveTitle("3 3");
});

test("the library loads through Vite, with no set-up", async ({ page }) => {
  writeFileSync(join(folder, "index.html"), APP);
  await build({ root: folder, base: "./", configFile: false, logLevel: "warn" });
  await mount(page, join(folder, "dist"));
  await page.goto("app/index.html");
  await expect(page).toHaveTitle("3 3");
});
