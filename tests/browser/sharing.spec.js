import { execFileSync } from "node:child_process";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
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
  expect(await app.link()).toMatch(/&size=700x700&.*&gen=random\.450\.1&sum=\w+$/);
  await page.click("#copy-input");
  expect((await app.clipboard()) === String(execFileSync(binary, ["gen", "walls", "--size", "700x700"]))).toBe(true);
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

/** How many of the pixels have this colour. */
function count(pixels, [red, green, blue]) {
  let found = 0;
  for (let at = 0; at < pixels.length; at += 4)
    found += Number(pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue);
  return found;
}

function decode(file) {
  const gif = new GifReader(file);
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    return Buffer.from(pixels);
  });
  return { gif, frames };
}

test("PNG, GIF and text show the steps asked for, with their captions", async ({ app, page }) => {
  await app.load(MAZE);
  await app.seek(2);
  const [pending, cycle, ink] = await Promise.all(["pending", "cycle", "ink"].map((name) => app.tone(name)));
  await page.click("#export");
  const png = PNG.sync.read(await app.download("#save-png"));
  expect(count(png.data, pending)).toBeGreaterThan(15_000);
  expect(count(png.data.subarray(-4 * png.width * 150), ink)).toBeGreaterThan(500);

  await page.fill("#from", "2");
  const { gif, frames } = decode(await app.download("#save-gif"));
  expect([frames.length, gif.loopCount()]).toEqual([5, 0]);
  expect(frames.map((frame) => count(frame, pending) > 1000)).toEqual([true, true, true, false, false]);
  expect(frames.map((frame) => count(frame, cycle) > 1000)).toEqual([false, false, false, false, true]);
  expect(new Set(frames.map((frame) => frame.subarray(-4 * gif.width * 70).toString("base64"))).size).toBe(5);

  const text = String(await app.download("#save-text"));
  expect(text.match(/\[step \d/g)).toEqual([2, 3, 4, 5, 6].map((step) => `[step ${step}`));
  expect(text).toContain("[+<] ?<");
});

test("a long range is sampled to 300 frames, ends included", async ({ app, page }) => {
  await app.generate(0, "path", 30);
  await page.click("#export");
  await expect(page.locator("#sampling")).toContainText("300 frames");
  expect(new GifReader(await app.download("#save-gif")).numFrames()).toBe(300);
  const steps = String(await app.download("#save-text")).match(/(?<=\[step )\d+/g);
  expect([steps.length, steps[0], steps[1], steps[299]]).toEqual([300, "0", "3", "902"]);
});

test("an embed shows only board, sentence and controls, and loops its range", async ({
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
  for (const id of ["#board", "#narration", "#play"]) await expect(frame.locator(id)).toBeInViewport();
  for (const id of ["#problems", "#input", "#code"]) await expect(frame.locator(id)).toBeHidden();
});
