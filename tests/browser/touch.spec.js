// Drawing, pointers, fingers and keys on the board.

import { CASTLE, expect, MAZE, test, WALLS } from "./fixtures.js";

const ALL_UP = "3 3\nUUU\nUUU\nUUU\n";
const OPEN_FLOOR = "3 4\n0000\n0000\n0000\n";

/** A grid of one symbol. */
const filled = (header, side, cell, gap = "") => `${header}\n${`${Array(side).fill(cell).join(gap)}\n`.repeat(side)}`;

const scrolled = (page) => page.evaluate(() => scrollY);

/** Puts fingers down at the first of each list of points, moves them evenly to the last, and lifts them. */
async function swipe(page, ...fingers) {
  const touch = await page.context().newCDPSession(page);
  const moves = 8;
  for (let move = 0; move <= moves; move++) {
    const between = (from, to) => from + ((to - from) * move) / moves;
    const touchPoints = fingers.map(([from, to]) => ({ x: between(from.x, to.x), y: between(from.y, to.y) }));
    await touch.send("Input.dispatchTouchEvent", { type: move ? "touchMove" : "touchStart", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const shifted = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
const spreadFrom = (point) => [-1, 1].map((side) => [shifted(point, 10 * side, 0), shifted(point, 60 * side, 0)]);

test.describe("drawing", { tag: "@firefox" }, () => {
  test("a drag that meets itself lays a cycle", async ({ app, page }) => {
    await app.load(ALL_UP);
    await page.click("#draw");
    await app.drag([0, 0], [0, 1], [1, 1], [1, 0], [0, 0]);
    await expect(app.input).toHaveValue("3 3\nRDU\nULU\nUUU\n");
    await app.press("Control+z");
    await app.drag([2, 0], [2, 2], [1, 2], [1, 1], [2, 1]);
    await expect(app.input).toHaveValue("3 3\nUUU\nUDL\nRRU\n");
  });

  test("a stroke carries on after slipping off the grid, by mouse and by keys", async ({ app, page }) => {
    await app.load(OPEN_FLOOR);
    await page.click("#draw");
    await app.drag([0, 0], [-1, 0], [-1, 2], [1, 2]);
    await expect(app.input).toHaveValue("3 4\n1010\n0010\n0000\n");
    await app.press("Control+z", "s");
    await page.keyboard.down("Shift");
    await app.press("KeyD", "KeyW", "KeyD");
    await page.keyboard.up("Shift");
    await expect(app.input).toHaveValue("3 4\n1110\n0000\n0000\n");
    await app.load(ALL_UP);
    await app.drag([0, 2], [0, 4], [2, 4], [2, 1]);
    await expect(app.input).toHaveValue("3 3\nUUR\nUUU\nULL\n");
  });

  test("a size takes effect as it is typed, and crops nothing on the way", async ({ app, page }) => {
    await app.load(WALLS);
    await page.click("#draw");
    await page.locator("#draw-cols").selectText();
    await app.press("1", "0");
    await app.click(0, 0);
    await expect(app.input).toHaveValue("2 10\n1100000000\n0010000000\n");
    await app.press("Control+z", "Control+z");
    await expect(app.input).toHaveValue(WALLS);
    await page.locator("#draw-rows").selectText();
    await app.press(..."99999");
    await expect(app.input).toHaveValue(WALLS);
    await expect(page.locator("#draw-rows")).toHaveValue("99999");
  });
});

test.describe("keys", { tag: "@firefox" }, () => {
  test("none edits the grid while presenting or behind a dialog", async ({ app, page }) => {
    const typed = `// mine\n${MAZE}`;
    await app.load(WALLS);
    await app.load(typed);
    const tryToEdit = async () => {
      await app.press("e", "s", "Enter", "Shift+D", "Control+z");
      await app.paste(CASTLE);
      await app.drawn();
      expect(await app.input.inputValue()).toBe(typed);
    };
    await app.press("p");
    await tryToEdit();
    await page.click("#leave");
    await app.press("e", "p");
    await app.click(0, 0);
    await tryToEdit();
    await page.click("#leave");
    await page.click("#share");
    await expect(page.locator("#link")).toBeFocused();
    await page.locator("#link").blur();
    await tryToEdit();
  });

  test("none edits the grid in an embed", async ({ app, page }) => {
    await app.load(MAZE);
    await app.embed();
    const before = await app.input.inputValue();
    await app.press("e", "s", "Enter", "Shift+D", "Control+z");
    await app.paste(CASTLE);
    await app.drawn();
    expect(await app.input.inputValue()).toBe(before);
    await expect(page.locator("#why")).toBeVisible();
  });

  test("Space plays after a choice from a list, and after a click on a label", async ({ app, page }) => {
    await app.load(filled("9 9", 9, "L"));
    await page.focus("#algorithm");
    await app.press("ArrowDown");
    const chosen = await page.inputValue("#algorithm");
    expect(chosen).not.toBe("bfs");
    await app.press("ArrowRight");
    await expect(app.timeline).toHaveValue("1");
    await expect(page.locator("#algorithm")).toHaveValue(chosen);
    await app.press("Space");
    await expect(page.locator("#play")).toHaveText("Pause");
    await app.press("Space");
    await expect(page.locator("#play")).toHaveText("Play");
    await page.click("[data-text=fromOne]");
    await app.press("Space");
    await expect(page.locator("#play")).toHaveText("Pause");
    await expect(page.locator("#from-one")).toBeChecked();
  });

  test("the cursor starts in view, also when the view has left it behind", async ({ app, page }) => {
    await app.load(filled("60 60", 60, "L"));
    for (const corner of [50, 10]) {
      await app.press("0");
      const { x, y } = await app.locate(corner, corner);
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, -900);
      await expect(page.locator("#stage")).toHaveClass("zoomed");
      const before = await app.locate(corner, corner);
      await app.press("s");
      expect(await app.locate(corner, corner)).toEqual(before);
    }
  });
});

test.describe("a mouse", { tag: "@firefox" }, () => {
  test("presenting keeps a fitted board fitted, and a zoomed one on its middle cell", async ({ app, page }) => {
    await app.load(filled("21 21", 21, "L"));
    const offCentre = async () => {
      const { x } = await app.locate(10, 10);
      const box = await app.board.boundingBox();
      return Math.abs(x - box.x - box.width / 2);
    };
    await app.drag([10, 10], [10, 12]);
    await app.press("p");
    expect(await offCentre()).toBeLessThan(30);
    await app.press("p");
    await app.drawn();
    await app.press("+", "+");
    await app.drawn();
    await app.press("p");
    expect(await offCentre()).toBeLessThan(70);
    await page.click("#fit");
    await expect(page.locator("#stage")).not.toHaveClass("zoomed");
  });

  test("an archer can be grabbed anywhere on its figure", async ({ app, page }) => {
    await app.paste(filled("64 64 1", 64, "0", " "));
    await expect(app.narration).toContainText("columns 0, 1, 2");
    const { x, y, side } = await app.locate(64, 2);
    expect(side).toBeLessThan(12);
    await page.mouse.move(x + side - 2, y + 7);
    await page.mouse.down();
    await page.mouse.move(x + 21 * side - 2, y + 7, { steps: 3 });
    await page.mouse.up();
    await expect(app.narration).toContainText("columns 0, 1, 22");
  });

  test("a second click or Enter on a cell goes to the step that decided it", async ({ app, page }) => {
    await app.load(WALLS);
    await app.click(0, 1);
    await app.click(1, 2);
    await expect(page.locator("#why")).toContainText("1 + 3 + 1 = 5");
    await expect(app.timeline).toHaveValue("0");
    await app.click(1, 2);
    await expect(app.narration).toContainText("Wall (1, 2)");
    await app.press("Home", "s", "d", "Enter", "Enter");
    await expect(app.narration).toContainText("Wall (0, 1)");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a swipe scrolls the page if the board fits, and pans the board if not", async ({ app, page }) => {
    await app.load(filled("21 21", 21, "L"));
    await page.evaluate(() => scrollTo(0, 0));
    const fitted = await app.picture();
    const middle = await app.locate(10, 10);
    await swipe(page, ...spreadFrom(middle));
    const zoomed = await app.picture();
    expect(zoomed).not.toBe(fitted);
    await swipe(page, [middle, shifted(middle, 0, -100)]);
    expect(await app.picture()).not.toBe(zoomed);
    expect(await scrolled(page)).toBe(0);
    await page.click("#fit");
    await swipe(page, [middle, shifted(middle, 0, -100)]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(40);
    expect(await app.picture()).toBe(fitted);
  });

  test("an embed stays put under a swipe, and offers Fit once it is zoomed", async ({ app, page }) => {
    await app.load(filled("21 21", 21, "L"));
    await app.embed();
    const fitted = await app.picture();
    const middle = await app.locate(10, 10);
    await swipe(page, [middle, shifted(middle, 0, -100)]);
    expect(await app.picture()).toBe(fitted);
    await expect(page.locator("#fit")).toBeHidden();
    await swipe(page, ...spreadFrom(middle));
    await page.click("#fit");
    expect(await app.picture()).toBe(fitted);
  });

  test("one finger draws, and a pinch does not", async ({ app, page }) => {
    await app.load(OPEN_FLOOR);
    await page.click("#draw");
    await swipe(page, [await app.locate(2, 1), await app.locate(0, 1)]);
    const drawn = "3 4\n0100\n0100\n0100\n";
    await expect(app.input).toHaveValue(drawn);
    await swipe(page, ...spreadFrom(await app.locate(1, 2)));
    await expect(page.locator("#stage")).toHaveClass("zoomed");
    await expect(app.input).toHaveValue(drawn);
  });

  test("the checker's buttons bring the board into view, and typing does not", async ({ app, page }) => {
    await app.load(WALLS);
    await page.click("#my-code");
    await page.click("#checker summary");
    await page.fill("#output", "080\n005");
    for (const name of ["See where it goes wrong", "(0, 1) should be 5"]) {
      const button = page.getByRole("button", { name });
      await button.scrollIntoViewIfNeeded();
      await expect(app.board).not.toBeInViewport({ ratio: 0.5 });
      await button.click();
      await expect(app.board).toBeInViewport({ ratio: 1 });
    }
  });
});
