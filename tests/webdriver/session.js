// A small W3C WebDriver client: just what a user does, and a way to wait for what follows.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../scripts/run.js";
import { BROWSERS } from "./browsers.js";

export const KEYS = { control: "\uE009", enter: "\uE007", escape: "\uE00C", end: "\uE010", left: "\uE012" };

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const SHORTCUT = process.platform === "darwin" ? "\uE03D" : KEYS.control;
const REPLY_MS = 120_000;
const PICTURES = join(ROOT, "target", "screenshots");

/** Tries until nothing is thrown. */
export async function eventually(attempt, patienceMs = 30_000) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(200)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function request(url, method, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(REPLY_MS),
  }).catch((cause) => assert.fail(`${method} ${url}: ${cause}`));
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Runs in the page. WebDriver has no log, so complaints are kept where they outlast a reload. */
function recordComplaints() {
  const note = (what) => sessionStorage.setItem("complaints", `${sessionStorage.complaints ?? ""}${what}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = console.warn = note;
}

/** Runs in the page. The first visible match whose label or text is `name`. */
function findVisible(selector, name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const isNamed = (element) => [element.ariaLabel, element.textContent.trim()].includes(name);
  return [...scope.querySelectorAll(selector)].find(
    (element) => element.getClientRects().length && (!name || isNamed(element)),
  );
}

export class Session {
  static async start(name) {
    const { port, capabilities, stop } = await BROWSERS[name].start();
    const server = `http://127.0.0.1:${port}`;
    try {
      await eventually(() => request(`${server}/status`, "GET"));
      const made = await request(`${server}/session`, "POST", {
        capabilities: { alwaysMatch: capabilities },
      });
      const version = made.capabilities.browserVersion;
      return Object.assign(new Session(), {
        name,
        version,
        stop,
        url: `${server}/session/${made.sessionId}`,
      });
    } catch (error) {
      stop();
      throw error;
    }
  }

  close = () => request(this.url, "DELETE").finally(this.stop);
  post = (path, body = {}) => request(`${this.url}/${path}`, "POST", body);
  address = () => request(`${this.url}/url`, "GET");

  /** Calls a function in the page. */
  run = (inPage, ...args) => this.post("execute/sync", { script: `return (${inPage})(...arguments)`, args });

  /** Loads an address afresh, even if only its fragment is new. */
  async visit(url) {
    await this.post("url", { url: "about:blank" });
    await this.post("url", { url });
    await this.run(recordComplaints);
  }

  async reload() {
    await this.post("refresh");
    await this.run(recordComplaints);
  }

  /** The errors since the last call. */
  takeComplaints = () =>
    this.run(() => {
      const { complaints = "" } = sessionStorage;
      sessionStorage.clear();
      return complaints;
    });

  /** Sets the size of the page, as far as the browser lets its window shrink. */
  async resize(width, height) {
    const [across, down] = await this.run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.post("window/rect", { width: width + across, height: height + down });
  }

  async findNow(selector, name) {
    const element = await this.run(findVisible, selector, name ?? "");
    return element ?? assert.fail(`Nothing visible matches ${selector} ${name ?? ""}`);
  }

  find = (selector, name) => eventually(() => this.findNow(selector, name));

  click = (selector, name) =>
    eventually(async () => this.post(`element/${(await this.findNow(selector, name))[ELEMENT]}/click`));

  press = (name) => this.click("button", name);

  async choose(label, value) {
    const menu = await this.find("select", label);
    const option = await this.run((menu, value) => menu.querySelector(`[value="${value}"]`), menu, value);
    await this.post(`element/${option[ELEMENT]}/click`);
  }

  /** Presses keys together. */
  keys(...keys) {
    const actions = [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  shortcut = (key) => this.keys(SHORTCUT, key);

  /** Drags the mouse between two points of an element, each given as shares of its width and height. */
  async drag(element, from, to) {
    const box = await this.run((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    }, element);
    const move = ([x, y]) => ({
      type: "pointerMove",
      x: Math.round(box.x + x * box.width),
      y: Math.round(box.y + y * box.height),
    });
    const actions = [
      move(from),
      { type: "pointerDown", button: 0 },
      move(to),
      { type: "pointerUp", button: 0 },
    ];
    await this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Puts text on the browser's real clipboard, and leaves the focus nowhere. */
  async copy(text) {
    await this.run((text) => {
      const box = Object.assign(document.createElement("textarea"), { id: "to-copy", value: text });
      (document.querySelector("dialog[open]") ?? document.body).append(box);
      box.focus();
      box.select();
    }, text);
    await this.shortcut("c");
    await this.run(() => document.getElementById("to-copy").remove());
  }

  text = async (selector) => this.run((element) => element.textContent, await this.findNow(selector));

  /** Waits for an element's text to be a string, or to match a pattern. */
  sees(selector, wanted, patienceMs) {
    const compare = wanted instanceof RegExp ? assert.match : assert.equal;
    return eventually(async () => compare(await this.text(selector), wanted), patienceMs);
  }

  async screenshot(title) {
    mkdirSync(PICTURES, { recursive: true });
    const picture = await request(`${this.url}/screenshot`, "GET");
    writeFileSync(join(PICTURES, `${this.name}-${title}.png`), picture, "base64");
  }
}
