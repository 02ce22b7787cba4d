// A user who does things at random. It knows no control by name: it uses whatever the page shows.

import { readdirSync, readFileSync } from "node:fs";
import { randomPuzzle, seededRandom } from "../node/oracle.js";
import { paste } from "./fixtures.js";

const PASTES = new URL("../fixtures/pastes/", import.meta.url);
const TEXTS = readdirSync(PASTES)
  .sort()
  .map((name) => readFileSync(new URL(name, PASTES), "utf8"));
const TYPED = ["", "0", "1", "7", "-3", "2.5", "51", "9999", "[[0,1]] [[1],[0]]", "한글 <b>"];
const KEYS = `Space ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown Shift+ArrowRight Shift+ArrowLeft PageUp
  PageDown Home End [ ] ? Escape Enter Tab Shift+Tab + - 0 w a s d r Control+z Control+y`.split(/\s+/);

/**
 * Runs in the page. Controls that look alike form one group, and a group is drawn first, so that a
 * hundred cells or code lines don't crowd out the one Share button.
 */
function drawControl([selector, groupDraw, memberDraw]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const usable = [...scope.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility() && !element.matches(":disabled, a[href]"),
  );
  const lookOf = ({ tagName, type, parentElement }) => `${tagName} ${type} ${parentElement.className}`;
  const groups = Object.values(Object.groupBy(usable, lookOf));
  const group = groups[groupDraw % groups.length];
  const element = group?.[memberDraw % group.length];
  if (!element) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  window.drawnControl = element;
  const name = element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent;
  return {
    ...element.getBoundingClientRect().toJSON(),
    name: `${element.localName} "${name.trim().slice(0, 30)}"`,
    options: [...(element.options ?? [])].map(({ value }) => value),
  };
}

export class Walker {
  /** What it has done, for the report of a failure. */
  log = [];

  constructor(page, seed) {
    this.page = page;
    this.random = seededRandom(seed);
    page.on("filechooser", (chooser) => {
      const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(TEXTS[seed % TEXTS.length]) };
      // The dialog may have closed by now.
      chooser.setFiles(file).catch(() => {});
    });
  }

  oneOf = (list) => list[this.random(list.length)];

  async step() {
    const move = this.oneOf(MOVES);
    this.log.push(`${move.name} ${(await move(this)) ?? ""}`);
  }

  /** Draws one control and acts on it. A covered control gets no click: what covers it does. */
  async use(selector, act) {
    const draws = [selector, this.random(1e6), this.random(1e6)];
    const control = await this.page.evaluate(drawControl, draws);
    return control && `${control.name} ${(await act(control)) ?? ""}`;
  }

  pointIn({ x, y, width, height }) {
    return [x + (width * (5 + this.random(90))) / 100, y + (height * (5 + this.random(90))) / 100];
  }
}

const CLICKABLE =
  "button, summary, [type=checkbox], [type=radio], [role=tab], [role=button], [role=option], [tabindex='0']";
const SURFACES = "canvas, [type=range], [role=grid]";

const click = (me) => me.use(CLICKABLE, (control) => me.page.mouse.click(...me.pointIn(control)));
const changeView = (me) => me.use("nav button", (control) => me.page.mouse.click(...me.pointIn(control)));
const point = (me) => me.use(SURFACES, (control) => me.page.mouse.click(...me.pointIn(control)));

const choose = (me) =>
  me.use("select", async ({ options }) => {
    const value = me.oneOf(options);
    await me.page.evaluate((value) => {
      window.drawnControl.value = value;
      window.drawnControl.dispatchEvent(new Event("change", { bubbles: true }));
    }, value);
    return value;
  });

const drag = (me) =>
  me.use(SURFACES, async (control) => {
    const { mouse } = me.page;
    await mouse.move(...me.pointIn(control));
    await mouse.down();
    await mouse.move(...me.pointIn(control), { steps: 2 });
    await mouse.up();
  });

const wheel = (me) =>
  me.use("canvas", async (control) => {
    await me.page.mouse.move(...me.pointIn(control));
    await me.page.mouse.wheel(0, me.random(400) - 280);
  });

const type = (me) =>
  me.use("textarea, [contenteditable=true], [type=number], [type=text]", async () => {
    const text = me.oneOf(me.oneOf([TYPED, TEXTS]));
    await me.page.evaluate(() => window.drawnControl.focus());
    await me.page.keyboard.press("ControlOrMeta+a");
    await me.page.keyboard.insertText(text);
    return JSON.stringify(text.slice(0, 30));
  });

async function press(me) {
  const key = me.oneOf(KEYS);
  // A link leads off the site.
  await me.page.evaluate(() => document.activeElement.closest("a[href]")?.blur());
  await me.page.keyboard.press(key);
  return key;
}

async function pasteText(me) {
  const size = me.oneOf([3, 6, 13, 30, 50]);
  const text = me.oneOf([me.oneOf(TEXTS), JSON.stringify(randomPuzzle(me.random(1000), size))]);
  await paste(me.page, text);
  return JSON.stringify(text.slice(0, 30));
}

async function resize(me) {
  const size = { width: 320 + me.random(1400), height: 400 + me.random(600) };
  await me.page.setViewportSize(size);
  return JSON.stringify(size);
}

const travel = (me) =>
  me.page.evaluate((back) => {
    if (back ? navigation.canGoBack : navigation.canGoForward) history.go(back ? -1 : 1);
    return back ? "back" : "forward";
  }, me.random(3) > 0);

/** Starts the player or one step's motion, and cuts in while it runs. */
async function interrupt(me) {
  await me.page.evaluate(() => document.activeElement.blur());
  await me.page.keyboard.press(me.oneOf(["Space", "ArrowRight", "Shift+ArrowRight"]));
  await me.page.waitForTimeout(me.random(150));
  const move = me.oneOf([resize, pasteText, choose, travel, changeView]);
  return `${move.name} ${await move(me)}`;
}

/** Each move as many times as its weight. */
const MOVES = [
  [click, 12],
  [press, 5],
  [interrupt, 4],
  [choose, 3],
  [point, 2],
  [drag, 2],
  [wheel, 1],
  [type, 1],
  [pasteText, 1],
  [resize, 1],
  [travel, 1],
  [changeView, 1],
].flatMap(([move, weight]) => Array(weight).fill(move));
