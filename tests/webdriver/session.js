// What a user does in a browser that Selenium drives, and a way to wait for what follows.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { ROOT } from "../../scripts/run.js";
import { BROWSERS } from "./browsers.js";

const SHORTCUT = process.platform === "darwin" ? Key.COMMAND : Key.CONTROL;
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

/** Runs in the page. WebDriver has no log, so complaints are kept where they outlast a reload. */
function recordComplaints() {
  const note = (what) => sessionStorage.setItem("complaints", `${sessionStorage.complaints ?? ""}${what}\n`);
  // That notice only says that a resize is handled one frame later.
  addEventListener("error", ({ message }) => message.startsWith("ResizeObserver loop") || note(message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = console.warn = note;
}

/** Runs in the page. The first visible, enabled match whose label or text is `name`. */
function findVisible(selector, name) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const isNamed = (element) => [element.ariaLabel, element.textContent.trim()].includes(name);
  return [...scope.querySelectorAll(selector)].find(
    (element) => element.getClientRects().length && !element.disabled && (!name || isNamed(element)),
  );
}

export class Session {
  static async start(name) {
    const { driver, stop } = await BROWSERS[name].start();
    const version = (await driver.getCapabilities()).getBrowserVersion();
    return Object.assign(new Session(), { name, version, driver, stop });
  }

  close = () => this.driver.quit().finally(this.stop);
  address = () => this.driver.getCurrentUrl();
  back = () => this.driver.navigate().back();

  /** Calls a function in the page. */
  run = (inPage, ...args) => this.driver.executeScript(inPage, ...args);

  /** Loads an address afresh, even if only its fragment is new. */
  async visit(url) {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.run(recordComplaints);
  }

  async reload() {
    await this.driver.navigate().refresh();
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
    await this.driver
      .manage()
      .window()
      .setRect({ width: width + across, height: height + down });
  }

  async findNow(selector, name) {
    const element = await this.run(findVisible, selector, name ?? "");
    return element ?? assert.fail(`Nothing visible matches ${selector} ${name ?? ""}`);
  }

  find = (selector, name) => eventually(() => this.findNow(selector, name));

  click = (selector, name) => eventually(async () => (await this.findNow(selector, name)).click());

  press = (name) => this.click("button", name);

  async choose(label, value) {
    const menu = await this.find("select", label);
    const option = await this.run((menu, value) => menu.querySelector(`[value="${value}"]`), menu, value);
    await option.click();
  }

  /** Presses keys together. */
  keys(...keys) {
    const actions = this.driver.actions({ async: true });
    for (const key of keys) actions.keyDown(key);
    for (const key of keys.toReversed()) actions.keyUp(key);
    return actions.perform();
  }

  shortcut = (key) => this.keys(SHORTCUT, key);

  /** Drags the mouse between two points of an element, each given as shares of its width and height. */
  async drag(element, from, to) {
    const box = await this.run((element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    }, element);
    const at = ([x, y]) => ({ x: Math.round(box.x + x * box.width), y: Math.round(box.y + y * box.height) });
    await this.driver.actions({ async: true }).move(at(from)).press().move(at(to)).release().perform();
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
    const picture = await this.driver.takeScreenshot();
    writeFileSync(join(PICTURES, `${this.name}-${title}.png`), picture, "base64");
  }
}
