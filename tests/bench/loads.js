// Pastes 500 different puzzles into one page, and watches its memory.

import { core } from "../../www/core/wasm.js";
import { withPage } from "./browser.js";
import { bytes, table, verdict } from "./measure.js";
import { asText } from "./puzzles.js";

const CHECKPOINTS = [1, 100, 250, 500];
/** From the 250th puzzle to the 500th. Keeping just the cells of each would add 5 MB. */
const LEVEL = 500_000;

/** Runs in the page before its own code, to get hold of the core's memories. */
function noteMemories() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.memories.push((result.instance ?? result).exports.memory);
    return result;
  };
}

/** Runs in the page. The address changes once the puzzle is shown. */
async function pasteAndWait(text) {
  const puzzle = () => new URLSearchParams(location.hash).get("p");
  const before = puzzle();
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  for (const start = performance.now(); puzzle() === before; await new Promise(requestAnimationFrame)) {
    if (performance.now() - start > 30_000) throw new Error("The pasted puzzle did not load");
  }
}

async function memoryAtCheckpoints(page, site) {
  await page.addInitScript(noteMemories);
  await page.goto(site);
  await page.getByTestId("caption").waitFor();
  const devtools = await page.context().newCDPSession(page);
  const figures = [];
  for (let seed = 1; seed <= CHECKPOINTS.at(-1); seed++) {
    await page.evaluate(pasteAndWait, asText(core().generate(50, seed)));
    if (!CHECKPOINTS.includes(seed)) continue;
    await devtools.send("HeapProfiler.collectGarbage");
    figures.push({
      wasm: await page.evaluate(() => window.memories.reduce((sum, one) => sum + one.buffer.byteLength, 0)),
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
    });
  }
  return figures;
}

export async function loads() {
  const figures = await withPage(memoryAtCheckpoints);
  const row = (name, key) => {
    const sizes = figures.map((at) => at[key]);
    return [name, ...sizes.map(bytes), verdict(sizes.at(-1) - sizes.at(-2) <= LEVEL)];
  };
  return table(
    ["After puzzle", ...CHECKPOINTS, `Grows under ${bytes(LEVEL)} in the second half`],
    [row("Wasm memory", "wasm"), row("JavaScript heap", "heap")],
  );
}
