import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/setup/browser.js";

/** A page that lives for seconds never earns back the engine's costlier optimizations, nor a GPU's set-up. */
const BRIEF = [
  "--js-flags=--no-maglev --no-wasm-inlining --no-wasm-loop-unrolling --no-wasm-loop-peeling",
  "--disable-gpu",
];
const { executablePath, args } = await launchOptions();

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  reporter: "list",
  // Much of a test is waiting, so two cores get three. The default is one.
  workers: "150%",
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // The random walk depends on timing. A test that passes only on a retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  use: {
    launchOptions: { executablePath, args: [...args, ...BRIEF] },
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
  },
});
