// All that the browser fetches for the first view, gzipped.

import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { withPage } from "./browser.js";
import { bytes, sum, table, verdict } from "./measure.js";

const TARGET = 120_000;
const KINDS = { ".wasm": "Wasm", ".js": "JavaScript", ".css": "Styles" };

async function firstView(page, site) {
  const responses = [];
  page.context().on("response", (response) => response.url().startsWith(site) && responses.push(response));
  // Korean is the larger of the two languages.
  await page.goto(`${site}#v=1&lang=ko`);
  await page.getByTestId("caption").waitFor();
  await page.waitForTimeout(1000);
  const read = async (response) => {
    const body = await (await fetch(response.url())).arrayBuffer();
    const kind = KINDS[extname(new URL(response.url()).pathname)] ?? "HTML and the rest";
    return { kind, plain: body.byteLength, gzipped: gzipSync(body).length };
  };
  const first = await Promise.all(responses.map(read));
  await page.getByRole("button", { name: "재생", exact: true }).click();
  await page.waitForTimeout(1000);
  return [first, await Promise.all(responses.map(read))];
}

export async function size() {
  const [files, playing] = await withPage(firstView);
  const total = (some, key) => sum(some.map((file) => file[key]));
  const row = (name, some) => [name, some.length, bytes(total(some, "plain")), bytes(total(some, "gzipped"))];
  const kinds = [...new Set(files.map(({ kind }) => kind))].sort().reverse();
  return table(
    ["Kind", "Files", "Size", "Gzipped", `At most ${bytes(TARGET)}`],
    [
      ...kinds.map((name) => [
        ...row(
          name,
          files.filter(({ kind }) => kind === name),
        ),
        "",
      ]),
      [...row("All", files), verdict(total(files, "gzipped") <= TARGET)],
      [...row("Once playing", playing), ""],
    ],
  );
}
