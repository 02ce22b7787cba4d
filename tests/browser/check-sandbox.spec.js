// A learner's code reaches neither the page, nor its storage, nor the network. Each probe first runs in an
// ordinary worker, to show that it would get through. Its only target is a server of this test's own.

import { once } from "node:events";
import { createServer } from "node:http";
import { check, openCheck, setLimits } from "./check.js";
import { test as base, expect } from "./fixtures.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  witness: async ({}, use) => {
    const heard = new Set();
    const server = createServer((request, response) => {
      heard.add(request.url.slice(1));
      response
        .writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" })
        .end();
    });
    server.on("upgrade", (request, socket) => {
      heard.add(request.url.slice(1));
      socket.destroy();
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use({ host: `127.0.0.1:${server.address().port}`, heard });
    server.closeAllConnections();
    server.close();
  },
});

const ROUTES = ["events", "fetch", "import", "nested", "socket", "xhr"];

/** Tries every way out, and gives the names of those that raised no error at once. */
function probe(host) {
  const ignore = () => {};
  const ways = {
    page: () => (globalThis.document ?? globalThis.parent ?? globalThis.top).title,
    localStorage: () => localStorage.length,
    indexedDB: () => indexedDB.open("probe"),
    caches: () => caches.open("probe").catch(ignore),
    broadcast: () => new BroadcastChannel("probe").postMessage("broadcast"),
    fetch: () => fetch(`http://${host}/fetch`, { mode: "no-cors" }).catch(ignore),
    import: () => new Function("url", "return import(url)")(`http://${host}/import`).catch(ignore),
    socket: () => new WebSocket(`ws://${host}/socket`),
    events: () => new EventSource(`http://${host}/events`),
    nested: () => new Worker(`data:text/javascript,fetch("http://${host}/nested").catch(() => {})`),
    xhr() {
      const request = new XMLHttpRequest();
      request.open("GET", `http://${host}/xhr`, false);
      request.send();
    },
  };
  return Object.keys(ways).filter((name) => {
    try {
      ways[name]();
      return true;
    } catch {
      return false;
    }
  });
}

/** What the page can see of a probe. */
const traces = (page) =>
  page.evaluate(async () => ({
    databases: (await indexedDB.databases()).map(({ name }) => name),
    caches: await caches.keys(),
    messages: [...window.messages],
  }));

async function showThatProbeWorks(page, script, { heard }) {
  await page.evaluate((script) => {
    window.messages = new Set();
    window.channel = new BroadcastChannel("probe");
    window.channel.onmessage = ({ data }) => window.messages.add(data);
    window.control = new Worker(URL.createObjectURL(new Blob([script])));
  }, script);
  await expect.poll(() => [...heard].sort()).toEqual(ROUTES);
  await expect
    .poll(() => traces(page))
    .toEqual({ databases: ["probe"], caches: ["probe"], messages: ["broadcast"] });
  await page.evaluate(async () => {
    window.control.terminate();
    await new Promise((resolve) => Object.assign(indexedDB.deleteDatabase("probe"), { onsuccess: resolve }));
    await caches.delete("probe");
    window.messages.clear();
  });
  heard.clear();
}

// Each answers 0, which is wrong. The hunt then calls it many more times, so its requests have time to leave.
const SOLUTIONS = {
  JavaScript: (script) => `function solution(a, b) { console.log(origin, String(${script})); return 0; }`,
  Python: (script) =>
    `from pyodide.code import run_js
def solution(a, b):
    print(run_js("origin"), run_js(${JSON.stringify(`String(${script})`)}))
    return 0`,
};

for (const [language, solution] of Object.entries(SOLUTIONS)) {
  test(`${language} reaches neither the page, nor its storage, nor the network`, async ({
    page,
    witness,
    complaints,
  }) => {
    const script = `(${probe})(${JSON.stringify(witness.host)})`;
    await openCheck(page, language);
    await showThatProbeWorks(page, script, witness);

    await setLimits(page, 10, 2);
    await check(page, solution(script), "wrong");
    const [origin, unrefused] = (await page.getByTestId("printed").textContent()).trim().split(" ");
    expect(origin).toBe("null");
    expect(unrefused.split(",")).toContain("fetch");
    for (const way of ["page", "localStorage", "indexedDB", "xhr"])
      expect(unrefused.split(",")).not.toContain(way);
    expect(await traces(page)).toEqual({ databases: [], caches: [], messages: [] });
    expect([...witness.heard]).toEqual([]);
    // The browser reports each refusal in the console.
    await page.close();
    complaints.length = 0;
  });
}
