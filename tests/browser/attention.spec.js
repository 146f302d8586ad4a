// Where the eye goes in a run: a first visit, previews, following, races and wrong digits.

import { expect, MAZE, test, WALLS } from "./fixtures.js";

const filled = (side, symbol) => `${side} ${side}\n${`${symbol.repeat(side)}\n`.repeat(side)}`;
const position = async (app) => Number(await app.timeline.inputValue());

async function pointAt(app, row, col) {
  const { x, y } = await app.locate(row, col);
  await app.page.mouse.move(x, y);
}

/** The cell in the middle of each board. */
function middles(page) {
  return page.evaluate(async () => {
    const { boards, canvases, draw } = await import("./js/board/boards.js");
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    draw();
    return boards.map((board) => board.cellAt(canvases[0].clientWidth / 2, canvases[0].clientHeight / 2));
  });
}

function inSight(page, row, col, board = 0) {
  return page.evaluate(
    async ([cell, board]) => (await import("./js/board/boards.js")).boards[board].inSight(cell),
    [{ row, col }, board],
  );
}

test.describe("a first visit", () => {
  test("plays, leaves nothing behind, and is not repeated by a reload or a link", async ({ page, server, browser }) => {
    await page.goto(server.url);
    const entries = await page.evaluate(() => history.length);
    await expect.poll(async () => Number(await page.inputValue("#timeline"))).toBeGreaterThan(8);
    await expect(page.locator("#undo")).toBeDisabled();
    await page.reload();
    await expect(page.locator("#answer")).not.toBeEmpty();
    await expect(page.locator("#play")).toHaveText("Play");
    await expect(page.locator("#examples optgroup")).toHaveCount(0);
    expect(await page.evaluate(() => history.length)).toBe(entries);

    await expect(page).toHaveURL(/#gridstep=/);
    const friend = await browser.newPage({ locale: "en-GB" });
    await friend.goto(page.url());
    await expect(friend.locator("#answer")).not.toBeEmpty();
    await expect(friend.locator("#play")).toHaveText("Play");
    await friend.close();
  });

  for (const [name, act] of Object.entries({
    "a step": (page) => page.keyboard.press("ArrowRight"),
    "a click on a cell": (page) => page.click("#board"),
    "a grid": (page) => page.fill("#input", MAZE),
    "an unfinished grid": (page) => page.fill("#input", "3 3\nL"),
  })) {
    test(`gives way to ${name}`, async ({ page, server }) => {
      await page.goto(server.url);
      await expect(page.locator("#play")).toHaveText("Pause");
      await act(page);
      expect(await page.textContent("#play")).toBe("Play");
    });
  }

  test("waits if motion is reduced", { tag: "@firefox" }, async ({ app, page }) => {
    await expect(page.locator("#play")).toHaveText("Play");
    await expect(app.timeline).toHaveValue("0");
  });
});

test.describe("a preview", () => {
  test("lights its own cells only, and moves nothing", { tag: "@firefox" }, async ({ app, page }) => {
    await app.load("3 3\nLLR\nURR\nUUR\n");
    await app.press("End");
    const others = async () => ({
      colour: await app.colour(1, 2),
      sentence: await app.narration.textContent(),
      boxes: [await app.board.boundingBox(), await page.locator("#code").boundingBox()],
    });
    const [before, plain, onPath] = [await others(), await app.picture(), await app.colour(1, 0)];
    await pointAt(app, 2, 0);
    await expect(page.locator("#why-preview")).toContainText("by the exit (0, 0) after 3 moves");
    expect(await app.colour(1, 0)).not.toEqual(onPath);
    expect(await others()).toEqual(before);
    await page.mouse.move(0, 0);
    await expect(page.locator("#why-preview")).toBeHidden();
    expect(await app.picture()).toBe(plain);
  });

  test("follows the keyboard's cursor, and ends with the step", async ({ app, page }) => {
    await app.load(WALLS);
    await app.press("s", "d");
    await expect(page.locator("#why-preview")).toContainText("Wall (0, 1)");
    await app.press("ArrowRight");
    await expect(page.locator("#why-preview")).toBeHidden();
  });

  test("is not shown while playing, drawing or dragging", async ({ app, page }) => {
    const expectNone = async () => {
      await page.waitForTimeout(300);
      expect(await page.isHidden("#why-preview")).toBe(true);
    };
    await app.load(filled(9, "L"));
    for (const key of ["Space", "e"]) {
      await app.press(key);
      await pointAt(app, 2, 2);
      await pointAt(app, 3, 3);
      await expectNone();
      await app.press(key);
    }
    await pointAt(app, 4, 4);
    await expect(page.locator("#why-preview")).toBeVisible();
    await page.mouse.down();
    await pointAt(app, 5, 5);
    await expectNone();
  });

  test("is no part of a picture", async ({ app, page }) => {
    await app.load(MAZE);
    const picture = () =>
      page.evaluate(async () => {
        const { Picture } = await import("./js/export/picture.js");
        const picture = new Picture([[[0]]], { width: 600, caption: true, data: false });
        picture.draw(0);
        picture.free();
        return picture.canvas.toDataURL();
      });
    const plain = await picture();
    await pointAt(app, 2, 0);
    await expect(page.locator("#why-preview")).toBeVisible();
    expect(await picture()).toBe(plain);
  });

  test("of a very long path waits for the pointer to rest", async ({ app, page }) => {
    await app.generate(0, "path", 1100);
    await expect(app.answer).toHaveText("1210000");
    const asked = await app.board.evaluate(async (canvas) => {
      const { on } = await import("./js/state/events.js");
      let asked = 0;
      on(["preview"], () => asked++);
      const { left, top } = canvas.getBoundingClientRect();
      for (let x = 200; x < 400; x += 10) {
        canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: left + x, clientY: top + 200 }));
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return asked;
    });
    expect(asked).toBe(0);
    await expect(page.locator("#why-preview")).toContainText("by the exit");
  });
});

test.describe("zoomed in", () => {
  /** Nothing but walls, so step 60r + c + 1 is about wall (r, c). */
  const stepOn = (row, col) => 60 * row + col + 1;

  test.beforeEach(async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.load(filled(60, "1"));
  });

  test("the view moves only when the step nears its edge", { tag: "@firefox" }, async ({ app, page }) => {
    await app.press("+", "+", "+");
    await app.seek(stepOn(45, 15));
    await expect(app.narration).toContainText("(45, 15)");
    const views = new Set();
    for (let col = 15; col < 35; col++) {
      views.add(JSON.stringify((await middles(page))[0]));
      expect(await inSight(page, 45, col)).toBe(true);
      await app.press("ArrowRight");
    }
    expect(views.size).toBeGreaterThan(1);
    expect(views.size).toBeLessThan(5);
  });

  test("play glides after the step", async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await app.press("+", "+", "+");
    await app.seek(stepOn(20, 0));
    await app.press("Space");
    await expect.poll(async () => (await middles(page))[0].row).toBeGreaterThan(33);
  });

  test("a pan ends following; a signpost, the button and F resume it", async ({ app, page }) => {
    await app.press("+", "+", "+");
    const signpost = page.locator("#signpost");
    for (const resume of [() => signpost.click(), () => page.click("#follow"), () => app.press("f")]) {
      await app.seek(stepOn(30, 30));
      await middles(page);
      await app.drag([30, 30], [30, 31]);
      await expect(page.locator("#follow")).toHaveAttribute("aria-pressed", "false");
      await expect(signpost).toBeHidden();
      const [panned] = await middles(page);
      await app.seek(stepOn(58, 58));
      expect((await middles(page))[0]).toEqual(panned);
      const [post, board] = [await signpost.boundingBox(), await app.board.boundingBox()];
      expect(post.x).toBeGreaterThan(board.x + 0.7 * board.width);
      expect(post.y).toBeGreaterThan(board.y + 0.7 * board.height);
      await resume();
      await expect(signpost).toBeHidden();
      expect(await inSight(page, 58, 58)).toBe(true);
    }
  });

  test("the wheel keeps its cell under the pointer, until the next step", async ({ app, page }) => {
    await app.seek(stepOn(2, 2));
    const { x, y } = await app.locate(50, 50);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -600);
    await expect(page.locator("#signpost")).toBeVisible();
    const after = await app.locate(50, 50);
    expect(Math.hypot(after.x - x, after.y - y)).toBeLessThan(after.side);
    await app.press("ArrowRight");
    await expect.poll(() => inSight(page, 2, 3)).toBe(true);
  });

  test("each board of a comparison follows its own step", async ({ app, page }) => {
    await app.generate(0, "path", 60);
    await page.selectOption("#rival", "memo");
    await expect(page.locator("#rival-board")).toBeVisible();
    await app.seek(600);
    await app.press("+", "+", "+");
    const [fromExit, fromStart] = await middles(page);
    expect(fromExit.row).toBeGreaterThan(40);
    expect(fromStart.row).toBeLessThan(20);
  });
});

test.describe("a race", () => {
  for (const [grid, slow, when] of [
    ["3 3\nDDR\nDLU\nLLL\n", "naive", "It loses on long ones"],
    ["2 4\n0000\n0000\n", "flood", "many walls touch a large room"],
  ]) {
    test(`that ${slow} wins says when it loses, and shows it`, async ({ app, page }) => {
      const upset = page.locator("#upset");
      await app.load(grid);
      await page.selectOption("#rival", slow);
      await expect(page.locator("#rival-board")).toBeVisible();
      await expect(upset).toBeHidden();
      const box = await app.board.boundingBox();
      await app.press("End");
      await expect(upset).toBeVisible();
      await expect(upset).toContainText(when);
      expect(await app.board.boundingBox()).toEqual(box);
      await page.click("#upset-example");
      await expect(page.locator("#play")).toHaveText("Pause");
      await app.seek((await app.end()) >> 1);
      await expect(page.locator("#board-title")).toContainText("Finished");
      await expect(page.locator("#rival-title")).not.toContainText("Finished");
      await app.press("End");
      await expect(upset).toBeHidden();
    });
  }

  test("picks up its pace once one side has finished", async ({ app, page }) => {
    const rate = () => page.evaluate(async () => (await import("./js/state/playback.js")).rate());
    await app.generate(0, "path", 30);
    await page.selectOption("#rival", "naive");
    await expect(page.locator("#rival-board")).toBeVisible();
    await page.fill("#speed", "30");
    const chosen = await rate();
    await app.seek(5000);
    await expect(page.locator("#board-title")).toContainText("Finished");
    expect(((await app.end()) - (await position(app))) / (await rate())).toBeLessThan(6);
    await page.fill("#speed", "0");
    expect(await rate()).toBe(1);
    await app.seek(0);
    expect(await rate()).toBe(chosen);
  });
});

test("a wrong cell shows both digits, and red has a key", async ({ app, page }) => {
  const [report, legend] = [page.locator("#report"), page.locator("#legend")];
  await app.load(WALLS);
  await page.click("#my-code");
  await page.click("#checker summary");
  const pictures = new Set();
  for (const [output, says] of [
    ["090\n005", "(0, 1) should be 5, not 9"],
    ["070\n005", "(0, 1) should be 5, not 7"],
    ["050\n00", "(1, 2) should be 5, and is missing"],
  ]) {
    await page.fill("#output", output);
    await expect(report).toContainText(says);
    await expect(legend).toContainText("wrong: yours→right");
    await app.seek(0);
    pictures.add(await app.picture());
  }
  expect(pictures.size).toBe(3);
  await page.fill("#output", "050\n005");
  await expect(report).toContainText("Right");
  await expect(legend).not.toContainText("wrong");
});

test("Random gives mazes with different answers", async ({ app, page }) => {
  const answers = new Set();
  for (let round = 0; round < 8; round++) {
    await page.click("#random");
    answers.add(await app.answer.textContent());
  }
  expect(answers.size).toBeGreaterThan(2);
});
