import { expect, expectAccessible, test } from "./fixtures.js";
import { byKeyboard, byTouch, EXERCISES, Learner } from "./lesson.js";

const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
const ALL = Object.keys(EXERCISES).length;
const KEY = "puzzle-fill:lesson";

test.use({ reducedMotion: "reduce" });

/** The lesson draws its puzzles by chance, so the tests fix the chance. */
async function open(page, link = "", seed = 1) {
  await page.addInitScript((seed) => {
    Math.random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
  }, seed);
  await page.goto(`/#view=learn${link}`);
  await expect(page.locator(".learn-ask")).toBeVisible();
}

async function takeLesson(me, afterEach) {
  test.slow();
  for (const [index, [id, finish]] of Object.entries(EXERCISES).entries()) {
    await test.step(id, async () => {
      await finish(me);
      await expect(me.page.getByText(`${index + 1} of ${ALL} exercises done`).last()).toBeVisible();
      await afterEach();
      if (index + 1 < ALL) await me.press("Next");
    });
  }
}

test("the whole lesson by keyboard alone, with wrong answers and right ones", async ({ page }) => {
  await open(page);
  const me = new Learner(page, byKeyboard);
  await takeLesson(me, () => expectAccessible(page));
  await me.press("See the code run in Explore");
  await expect(page.getByTestId("caption")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the whole lesson by touch, with the reply always in view", async ({ page }) => {
    await open(page, "", 2);
    const me = new Learner(page, byTouch, async () => {
      await expect(me.feedback).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    });
    await takeLesson(me, async () => {});
    await me.press("Check my own code");
    await expect(page).toHaveURL(/view=check/);
  });

  test("a finger drags a piece into its hole", async ({ page }) => {
    await open(page);
    const me = new Learner(page, byTouch);
    const screen = await page.context().newCDPSession(page);
    const middle = async (cell) => {
      const { x, y, width, height } = await cell.boundingBox();
      return [{ x: x + width / 2, y: y + height / 2 }];
    };
    const touch = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middle(me.cell([1, 4], 1)));
    await touch("touchMove", await middle(me.cell([3, 1], 1)));
    await touch("touchMove", await middle(me.cell([1, 3])));
    await touch("touchEnd", []);
    await expect(page.getByTestId("learn-filled")).toHaveText("5");
  });
});

test("a mouse drags pieces, and a refused one stays in hand", async ({ page }) => {
  await open(page);
  const me = new Learner(page, (target) => target.click());
  await me.cell([0, 0], 1).dragTo(me.cell([1, 5]));
  await me.cell([4, 3], 1).dragTo(me.cell([1, 5]));
  await me.isCorrected("Another piece is there already");
  await me.cell([4, 0], 1).dragTo(me.cell([5, 5]));
  await me.isCorrected(/wall|edge/);
  const hand = me.card.getByRole("button", { name: "Turn (" });
  await hand.click();
  await hand.dragTo(me.cell([5, 5]));
  await expect(page.getByTestId("learn-filled")).toHaveText("5");
});

for (const lang of ["en", "ko"]) {
  for (const theme of ["light", "dark"]) {
    test(`axe finds nothing in any exercise: ${lang}, ${theme}`, async ({ page }) => {
      await open(page, `&lang=${lang}&theme=${theme}`);
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
      for (let index = 0; index < ALL; index += 1) {
        if (index > 0) await page.locator(".learn-onward .button").last().click();
        // An answer brings out the colours of a verdict.
        const answers = page.locator(".learn-choice, .learn-cells button");
        if (await answers.count()) await answers.first().click();
        await expectAccessible(page);
        if (
          await page
            .locator(".learn-onward")
            .getByText(/Next question|다음 문제/)
            .isVisible()
        ) {
          await page.locator(".learn-onward .button").last().click();
        }
      }
      await expect(page.getByRole("heading", { level: 2 })).toContainText("6.3");
    });
  }
}

test("progress stored by version 1 is read, kept and can be cleared", async ({ page }) => {
  await open(page);
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"done":["fill","sort"]}'), KEY);
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toContainText("1.2");
  await EXERCISES.mirror(new Learner(page, byKeyboard));
  await expect(page.getByText(`3 of ${ALL} exercises done`)).toBeVisible();
  await page.reload();
  await expect(page.getByRole("button", { name: /The rules.*2 of 2/ })).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Start over" }).click();
  await page.reload();
  await expect(page.getByText(`0 of ${ALL} exercises done`)).toBeVisible();
});

test("the lesson works where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await open(page);
  await EXERCISES.fill(new Learner(page, (target) => target.click()));
  await page.getByRole("button", { name: "Explore", exact: true }).click();
  await page.getByRole("button", { name: "Learn", exact: true }).click();
  await expect(page.getByText(`1 of ${ALL} exercises done`)).toBeVisible();
});

test("the link holds the chapter, and Back returns to the one before", async ({ page }) => {
  await open(page, "&chapter=4");
  const heading = page.getByRole("heading", { level: 2 });
  await expect(heading).toContainText("4.1");
  await page.getByRole("button", { name: /^5 Matching/ }).click();
  await expect(page).toHaveURL(/chapter=5/);
  await page.goBack();
  await expect(heading).toContainText("4.1");
});
