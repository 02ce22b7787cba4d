// Tests of one kind of device share a browser context, since a new one compiles the whole page and Python anew.

import { readdirSync } from "node:fs";

const WASM = readdirSync(new URL("../../dist/site", import.meta.url), { recursive: true }).filter((path) =>
  path.endsWith(".wasm"),
);

/** An empty page of the site. It keeps the site's process alive, and with it all the code that was compiled. */
async function openKeeper(context, site) {
  const keeper = await context.newPage();
  await keeper.route(site, (route) => route.fulfill({ body: "" }), { times: 1 });
  await keeper.goto(site);
  await keeper.evaluate(async (paths) => {
    window.kept = await Promise.all(paths.map((path) => WebAssembly.compileStreaming(fetch(path))));
  }, WASM);
  return keeper;
}

export class Contexts {
  #keepers = new Map();

  constructor(browser, site) {
    Object.assign(this, { browser, site });
  }

  /** Gives `use` a context that has only these permissions, and in which the site has stored nothing. */
  async lend({ permissions = [], ...device }, use) {
    const key = JSON.stringify(device);
    if (!this.#keepers.has(key))
      this.#keepers.set(key, await openKeeper(await this.browser.newContext(device), this.site));
    const keeper = this.#keepers.get(key);
    const context = keeper.context();
    await keeper.evaluate(() => localStorage.clear());
    await context.clearPermissions();
    if (permissions.length > 0) await context.grantPermissions(permissions);
    await use(context);
    await Promise.all(context.pages().map((page) => page !== keeper && page.close()));
    // A fake clock is set for a whole context, and can't be taken out again.
    if (await keeper.evaluate(() => String(setTimeout).includes("[native code]"))) return;
    this.#keepers.delete(key);
    await context.close();
  }
}
