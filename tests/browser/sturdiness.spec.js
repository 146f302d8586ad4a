import { execFileSync } from "node:child_process";
import { binary } from "./chromium.js";
import { CASTLE, expect, MAZE, test, WALLS } from "./fixtures.js";

test("long work shows progress, and a new input cancels it", async ({ app, page }) => {
  await page
    .context()
    .newCDPSession(page)
    .then((session) => session.send("Emulation.setCPUThrottlingRate", { rate: 6 }));
  await app.load(String(execFileSync(binary, "gen castle --size 64x64 --pattern sparse --range 99".split(" "))));
  await expect(page.locator("#progress")).toContainText("Best so far");
  await app.load(MAZE);
  await expect(page.locator("#progress")).toBeHidden();
  await expect(app.answer).toHaveText("4");
});

test("the largest grid opens", async ({ app }) => {
  await app.generate(0, "path", 4096);
  await expect(app.answer).toHaveText(String(4096 * 4096), { timeout: 60_000 });
});

test("an idle page draws nothing", async ({ app, page }) => {
  await app.press("Space", "Space");
  await page.waitForTimeout(600);
  const frames = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => count++;
    (await import("./js/state.js")).on(["frames"], () => count++);
    await new Promise((resolve) => setTimeout(resolve, 600));
    return count;
  });
  expect(frames).toBe(0);
});

test("200 grids in turn leave memory flat", async ({ app, page }) => {
  const sizes = await app.board.evaluate(async () => {
    const [engine, { produce }, { ready }] = await Promise.all(
      ["./pkg/api.js", "./js/inputs.js", "./js/state.js"].map((path) => import(path)),
    );
    const [{ memory }, sizes] = [await engine.default(), []];
    for (let index = 0; index < 200; index++) {
      const [problem, side] = [
        ["maze", 400],
        ["walls", 400],
        ["castle", 15],
      ][index % 3];
      await new Promise((done) => produce(engine.generate(problem, "random", side, side, 5, 450, index), done));
      do await new Promise(requestAnimationFrame);
      while (!ready());
      sizes.push(memory.buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes[199]).toBeLessThan(1.1 * sizes[20]);
  await expect(page.locator("#progress")).toBeHidden();
});

test("a seeded run of random actions raises no error and ends on the right answer", async ({ app, page }) => {
  let seed = 7;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const pick = (items) => items[below(items.length)];
  const choose = async (id) => page.selectOption(id, { index: below(await page.locator(`${id} option`).count()) });
  const point = async () => {
    const { x, y, width, height } = await app.board.boundingBox();
    return [x + below(Math.floor(width)), y + below(Math.floor(height))];
  };
  const actions = [
    () => app.load(pick([MAZE, WALLS, CASTLE, "2 2\n0", ""])),
    () => app.tab(below(3)),
    ...["#examples", "#algorithm", "#rival"].map((id) => () => choose(id)),
    () => page.click(pick(["#random", "#draw", "#play", "#play", "#theme", "#language", "#from-one", "#fit"])),
    () =>
      app.board.press(
        pick([
          "Space",
          "End",
          "ArrowRight",
          "Shift+ArrowLeft",
          "Control+z",
          "Control+y",
          "s",
          "Shift+D",
          "Enter",
          "+",
          "]",
        ]),
      ),
    () =>
      app.timeline.evaluate(
        (input, share) => Object.assign(input, { value: share * input.max }).dispatchEvent(new Event("input")),
        below(100) / 99,
      ),
    () => page.setViewportSize({ width: 960 + below(500), height: 600 + below(300) }),
    async () => page.mouse.click(...(await point())),
    async () => {
      await page.mouse.move(...(await point()));
      await page.mouse.down();
      await page.mouse.move(...(await point()), { steps: 2 });
      await page.mouse.up();
    },
  ];
  for (let index = 0; index < 300; index++) await pick(actions)();
  await expect(page.locator("#progress")).toBeHidden();
  await page.click("#copy-input");
  const answer = String(execFileSync(binary, ["solve", "auto"], { input: await app.clipboard(), stdio: "pipe" }));
  await expect.poll(async () => (await app.answer.textContent()) === answer.trimEnd()).toBe(true);
});

test("the content security policy allows nothing inline and no other origin", async ({ app, page }) => {
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(new Set(policy.match(/'[^']+'|\S+:|\*/g))).toEqual(new Set(["'none'", "'self'", "'wasm-unsafe-eval'"]));
  await expect(app.answer).not.toBeEmpty();
});
