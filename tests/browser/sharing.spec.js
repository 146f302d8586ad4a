import { execFileSync } from "node:child_process";
import { binary } from "./chromium.js";
import { App, CASTLE, expect, MAZE, test, WALLS } from "./fixtures.js";

test("a link reopens the problem, algorithm, placement and step, from any host", async ({ app, page, browser }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.load(CASTLE);
  await page.selectOption("#algorithm", "masks");
  await app.drag([3, 1], [3, 0]);
  await app.seek(5);
  const link = await app.link();
  const picture = await app.picture();
  expect(link).toContain("&at=0.2.3&");
  const friend = new App(await browser.newPage({ viewport: page.viewportSize() }));
  await friend.page.goto(link);
  await expect(friend.timeline).toHaveValue("5");
  await expect(friend.page.locator("#algorithm")).toHaveValue("masks");
  expect(await friend.picture()).toBe(picture);
  await friend.page.close();

  await app.load(MAZE);
  await expect(app.timeline).toHaveValue("0");
  await app.paste(link.replace(/\/\/[^/]+/, "//example.org/elsewhere"), "#input");
  await expect(app.input).toHaveValue(CASTLE);
  await expect(app.timeline).toHaveValue("5");
  await page.click("#share");
  await expect(page.locator("#loopback")).toBeVisible();
});

test("a generated grid is the binary's, and travels as its recipe", async ({ app, page }) => {
  await app.generate(1, "random", 700);
  await expect(app.timeline).toHaveAttribute("max", "490001");
  const seed = await page.inputValue("#gen-seed");
  expect(await app.link()).toMatch(new RegExp(`&size=700x700&.*&gen=random\\.450\\.${seed}&sum=\\w+$`));
  await page.click("#copy-input");
  const generated = String(execFileSync(binary, ["gen", "walls", "--size", "700x700", "--seed", seed]));
  expect((await app.clipboard()) === generated).toBe(true);
});

test("a damaged link gets a message, and a board", async ({ app, page }) => {
  const link = await app.link();
  await page.goto("about:blank");
  await page.goto(link.slice(0, -14));
  await expect(app.message).toContainText("damaged");
  await expect(app.answer).not.toBeEmpty();
});

test("a reload keeps the text, even a broken one, and the step", async ({ app, page }) => {
  await app.load(`# mine\n${WALLS}`);
  await app.seek(4);
  await page.reload();
  await expect(app.input).toHaveValue(`# mine\n${WALLS}`);
  await expect(app.timeline).toHaveValue("4");
  await app.load("2 3\n010\n0");
  await page.reload();
  await expect(app.input).toHaveValue("2 3\n010\n0");
  await expect(app.answer).toHaveText("050 005");
});

test("with storage blocked the page works, and the address keeps the grid", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await app.load(WALLS);
  await page.click("#theme");
  await expect(page).toHaveURL(/p=walls/);
  await page.reload();
  await expect(app.input).toHaveValue(WALLS);
  await expect(page.evaluate(() => localStorage.length)).rejects.toThrow("denied");
});

test("an embed shows only board, legend, sentence and controls, and loops its range", async ({
  app,
  page,
  context,
  server,
}) => {
  await app.load(MAZE);
  await page.click("#export");
  await page.fill("#from", "2");
  await page.fill("#to", "3");
  await page.check("#loop");
  const blog = await context.newPage();
  await blog.goto(`${server.url}package.json`);
  await blog.setContent(await page.inputValue("#snippet"));
  const frame = blog.frameLocator("iframe");
  for (const step of ["3", "2", "3"]) await expect(frame.locator("#timeline")).toHaveValue(step);
  for (const id of ["#board", "#legend", "#narration", "#play"]) await expect(frame.locator(id)).toBeInViewport();
  for (const id of ["#problems", "#input", "#code"]) await expect(frame.locator(id)).toBeHidden();
});

test("an embed keeps the language and the counting that it was made with, and stores neither", async ({
  app,
  page,
}) => {
  await app.load(MAZE);
  await app.seek(1);
  await page.click("#language");
  await page.check("#from-one");
  await expect(app.narration).toContainText("(1, 1) 칸");
  await page.click("#export");
  await expect(page.locator("#snippet")).toHaveValue(/lang=ko/);
  const snippet = await page.inputValue("#snippet");
  const address = snippet.match(/src="([^"]+)"/)[1].replaceAll("&amp;", "&");
  await app.press("Escape");
  await page.click("#language");
  await page.uncheck("#from-one");
  await expect(app.narration).toContainText("(0, 0) points");
  expect(await app.link()).not.toContain("lang=");

  // First within the page, and then as a new one.
  for (const open of [() => page.goto(address), () => page.reload()]) {
    await open();
    await expect(app.narration).toContainText("(1, 1) 칸");
    await expect(page.locator("#legend")).toContainText("큐에 있음");
    await expect(page.locator("#legend")).toBeInViewport();
    await expect(page.locator("#input")).toBeHidden();
  }
  await page.goto(await page.locator("#full-page").getAttribute("href"));
  await expect(app.narration).toContainText("(0, 0) points");
});
