// What the Export dialog makes. Pictures are decoded, and their pixels looked at.

import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, MAZE, test, WALLS } from "./fixtures.js";

/** The indexes of the pixels of this colour. */
function find({ data }, [red, green, blue]) {
  const found = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) found.push(at / 4);
  }
  return found;
}

const count = (picture, colour) => find(picture, colour).length;
const rowsOf = ({ data, width }, from, to) => ({ width, data: data.subarray(4 * width * from, 4 * width * to) });
const lastRows = (picture, rows) => rowsOf(picture, picture.height - rows, picture.height);
const png = async (app, button = "#save-png") => PNG.sync.read(await app.download(button));

async function gifFrames(app) {
  const gif = new GifReader(await app.download("#save-gif"));
  const { width, height } = gif;
  const pixels = new Uint8Array(4 * width * height);
  return Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    return { width, height, data: Buffer.from(pixels), loops: gif.loopCount() === 0 };
  });
}

async function openExport(page) {
  await page.click("#export");
  await expect(page.locator("#export-dialog")).toBeVisible();
}

async function pixelsOf(canvas) {
  const address = await canvas.evaluate((canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
}

/** The top row of `picture` at which it holds all of `part`, which is as wide; or -1. */
function rowHolding(picture, part) {
  for (let top = 0; top + part.height <= picture.height; top++) {
    const { data } = rowsOf(picture, top, top + part.height);
    // The edges of letters are smoothed a little differently from one canvas to another.
    let differing = 0;
    const allowed = data.length / 200;
    for (let at = 0; at < data.length && differing < allowed; at++) differing += Number(data[at] !== part.data[at]);
    if (differing < allowed) return top;
  }
  return -1;
}

/** From now on, notes what is written on canvases. The function returned gives what a click wrote. */
async function spyOnWords(page) {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
      const end = this.getTransform().transformPoint({ x: x + this.measureText(text).width, y: y + 6 });
      const isInside = this.textAlign !== "start" || (end.x <= this.canvas.width && end.y <= this.canvas.height);
      if (isInside) window.written.push(text);
      fillText.call(this, text, x, y, ...rest);
    };
  });
  return async (app, button) => {
    await page.focus(button);
    await page.evaluate(() => window.written.splice(0));
    await app.download(button);
    return squeezed(await page.evaluate(() => window.written.join("")));
  };
}

const squeezed = (text) => text.replace(/\s/g, "");
const wordsIn = async (page, selector) => squeezed(await page.textContent(selector));

test("a PNG holds the very pixels of the board: zoomed, panned, dark and explained", async ({ app, page }) => {
  await app.generate(0, "forest", 12);
  await app.seek(60);
  await page.click("#theme");
  await page.click("#zoom-in");
  await app.drag([6, 6], [5, 4]);
  await app.click(6, 6);
  await expect(page.locator("#why")).toBeVisible();
  await openExport(page);
  const screen = await pixelsOf(app.board);
  await page.fill("#picture-width", String(screen.width));
  const picture = await png(app);
  expect(rowHolding(picture, screen)).toBeGreaterThan(0);
  await expect(page.locator("#why")).toBeVisible();

  const preview = await pixelsOf(page.locator("#preview canvas"));
  expect(preview.data.equals(picture.data)).toBe(true);
  await expect(page.locator("#preview-note")).toHaveText(`${picture.width} × ${picture.height} px`);
});

test("a picture has the explanation's sentence, at its step only", async ({ app, page }) => {
  await app.load(MAZE);
  await app.seek(2);
  await app.click(1, 1);
  await openExport(page);
  const why = await wordsIn(page, "#why-text");
  const written = await spyOnWords(page);
  expect(await written(app, "#save-png")).toContain(why);
  expect((await written(app, "#save-strip")).split(why)).toHaveLength(2);
  const cycle = await app.tone("cycle");
  const frames = await gifFrames(app);
  expect(frames.map((frame) => Number(count(frame, cycle) > 1000))).toEqual([0, 0, 1, 0, 0, 0, 1]);
});

test("a picture shows wrong cells", async ({ app, page }) => {
  await app.load(WALLS);
  const bad = await app.tone("bad");
  await openExport(page);
  expect(count(await png(app), bad)).toBe(0);
  await app.press("Escape");
  await page.click("#my-code");
  await page.click("#checker summary");
  await page.fill("#output", "040\n005");
  await expect(page.locator("#report")).not.toBeEmpty();
  await openExport(page);
  expect(count(await png(app), bad)).toBeGreaterThan(10_000);
});

test("cells keep their detail at any width", async ({ app, page }) => {
  const withNames = [];
  for (const side of [8, 90]) {
    await app.generate(1, "random", side);
    await expect(app.input).toHaveValue(new RegExp(`^${side} `));
    await app.seek(await app.end());
    await openExport(page);
    await page.uncheck("#with-caption");
    const written = await spyOnWords(page);
    for (const width of ["400", "3000"]) {
      await page.fill("#picture-width", width);
      // The rooms' names are written letter by letter, and nothing else has an A in it.
      withNames.push((await written(app, "#save-png")).includes("A"));
    }
    await app.press("Escape");
  }
  expect(withNames).toEqual([true, true, false, false]);
});

test("the width is exact, and one past the limits is refused", async ({ app, page }) => {
  await app.load(MAZE);
  await page.selectOption("#rival", "memo");
  await expect(page.locator("#rival-board")).toBeVisible();
  await openExport(page);
  for (const width of [200, 777]) {
    await page.fill("#picture-width", String(width));
    const pictures = [await png(app), await png(app, "#save-strip"), (await gifFrames(app))[0]];
    expect(pictures.map((picture) => picture.width)).toEqual([width, width, width]);
  }
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  for (const width of ["199", "4001", "1000000", "500.5", "-3"]) {
    await page.fill("#picture-width", width);
    await expect(page.locator("#export-message")).toContainText("from 200 to 4000");
    for (const button of ["#save-png", "#save-strip", "#save-gif"]) await page.click(button);
  }
  await page.fill("#strip-steps", "0-3");
  await page.fill("#picture-width", "4000");
  await expect(page.locator("#export-message")).toContainText("16 megapixels");
  expect(downloads).toEqual([]);
});

test("captions are whole however narrow the boards, and they and the live data are optional", async ({ app, page }) => {
  await app.load(MAZE);
  await page.selectOption("#rival", "memo");
  await expect(page.locator("#rival-board")).toBeVisible();
  await page.click("#language");
  await page.click("#zoom-in");
  await app.seek(await app.end());
  await openExport(page);
  const written = await spyOnWords(page);
  const captions = [await wordsIn(page, "#narration"), await wordsIn(page, "#rival-narration")];
  const panel = await wordsIn(page, "#panels h2 >> nth=-1");
  const usual = await written(app, "#save-png");
  for (const words of [...captions, await wordsIn(page, "#legend")]) expect(usual).toContain(words);
  expect(usual).not.toContain(panel);
  const captioned = await png(app);
  expect(count(lastRows(captioned, 10), await app.tone("paper"))).toBe(10 * captioned.width);

  await page.uncheck("#with-caption");
  expect((await png(app)).height).toBeLessThan(captioned.height - 60);
  await page.check("#with-data");
  const withData = await written(app, "#save-png");
  expect(withData).toContain(panel);
  expect(withData).not.toContain(captions[0]);
});

test("a GIF and the text have the steps asked for", async ({ app, page }) => {
  await app.load(MAZE);
  const [pending, cycle, paper] = await Promise.all(["pending", "cycle", "paper"].map((name) => app.tone(name)));
  await openExport(page);
  await page.fill("#from", "2");
  await page.fill("#to", "");
  const frames = await gifFrames(app);
  expect(frames[0].loops).toBe(true);
  expect(frames.map((frame) => count(frame, pending) > 5000)).toEqual([true, true, true, false, false]);
  expect(frames.map((frame) => count(frame, cycle) > 5000)).toEqual([false, false, false, false, true]);
  expect(new Set(frames.map((frame) => lastRows(frame, 120).data.toString("base64"))).size).toBe(5);
  for (const frame of frames) expect(count(lastRows(frame, 10), paper)).toBe(10 * frame.width);

  const text = String(await app.download("#save-text"));
  expect(text.match(/\[step \d/g)).toEqual([2, 3, 4, 5, 6].map((step) => `[step ${step}`));
  expect(text).toContain("[+<] ?<");
  expect(text).not.toContain("~");
  await page.check("#with-ring");
  await expect(page.locator("#preview-text")).toContainText("outside the grid");
  expect(String(await app.download("#save-text"))).toContain("*  [+<] ?<");
});

test("a GIF keeps the shades of a large board", async ({ app, page }) => {
  await app.generate(0, "forest", 700);
  await expect.poll(() => app.end()).toBeGreaterThan(1000);
  await app.seek(await app.end());
  await openExport(page);
  await page.fill("#from", String(await app.end()));
  await page.fill("#picture-width", "720");
  const exact = await png(app);
  const [frame] = await gifFrames(app);
  const errors = exact.data.map((byte, at) => Math.abs(byte - frame.data[at]));
  expect(errors.filter((error) => error > 8).length / errors.length).toBeLessThan(0.01);
  expect(errors.filter((error) => error > 40).length / errors.length).toBeLessThan(0.0001);
});

test("zoomed in, a GIF and a filmstrip follow the action if the board does", async ({ app, page }) => {
  await app.generate(0, "path", 30);
  await expect(app.timeline).toHaveAttribute("max", "902");
  await app.seek(0);
  for (let press = 0; press < 4; press++) await page.click("#zoom-in");
  const pending = await app.tone("pending");
  const showsFront = (picture) => count(rowsOf(picture, 100, picture.height - 150), pending) > 1000;
  const exported = async () => {
    await openExport(page);
    for (const id of ["#from", "#strip-steps"]) await page.fill(id, "10");
    await page.fill("#to", "12");
    const pictures = [(await gifFrames(app))[0], await png(app, "#save-strip")];
    await app.press("Escape");
    return pictures.map(showsFront);
  };
  expect(await exported()).toEqual([true, true]);
  await app.drag([15, 15], [14, 15]);
  expect(await exported()).toEqual([false, false]);
});

test("a long GIF is sampled sooner than the text, and both say so", async ({ app, page }) => {
  const savedSteps = async () => String(await app.download("#save-text")).match(/(?<=\[step )[\d,]+/g);
  await app.generate(0, "path", 50);
  await expect(app.timeline).toHaveAttribute("max", "2502");
  await openExport(page);
  await expect(page.locator("#sampling")).toContainText("2000 of 2503 steps");
  expect(String(await app.download("#save-text"))).toContain("2000 of 2503 steps");
  const sample = await savedSteps();
  expect([sample.length, sample[0], sample[1999]]).toEqual([2000, "0", "2502"]);

  await page.fill("#to", "600");
  await expect(page.locator("#sampling")).toHaveText("GIF: 300 frames, sampled evenly.");
  expect(await savedSteps()).toEqual(Array.from({ length: 601 }, (_, step) => String(step)));
  await page.fill("#picture-width", "200");
  expect(new GifReader(await app.download("#save-gif")).numFrames()).toBe(300);
});

test("a filmstrip has the listed steps, numbered and captioned, under one legend", async ({ app, page }) => {
  await app.load(MAZE);
  await app.seek(4);
  await openExport(page);
  await expect(page.locator("#strip-steps")).toHaveValue("0, 1, 2, 4, 5, 6");
  await page.fill("#strip-steps", "0 1 - 2,6");
  await page.click("#add-step");
  await expect(page.locator("#strip-steps")).toHaveValue("0, 1-2, 4, 6");
  const written = await spyOnWords(page);
  const words = await written(app, "#save-strip");
  expect(words.match(/Step\d/g)).toEqual(["Step0", "Step1", "Step2", "Step4", "Step6"]);
  expect(words).toContain(`Step4${await wordsIn(page, "#narration")}`);
  expect(words.split(await wordsIn(page, "#legend"))).toHaveLength(2);

  // Only the last step shows the cycle, and it is the second tile of the second row.
  const strip = await png(app, "#save-strip");
  const onCycle = find(rowsOf(strip, 100, strip.height), await app.tone("cycle"));
  const tiles = onCycle.map((at) => Math.floor((3 * (at % strip.width)) / strip.width));
  expect([...new Set(tiles)]).toEqual([1]);
  expect(100 + onCycle[0] / strip.width).toBeGreaterThan(strip.height / 2);

  for (const [list, error] of [
    ["1, two", "“two” is not a step"],
    ["5-99999999999", "past the last step, 6"],
  ]) {
    await page.fill("#strip-steps", list);
    await expect(page.locator("#export-message")).toContainText(error);
  }
});

test("Copy image copies the picture, or says why it cannot", async ({ app, page }) => {
  await app.load(MAZE);
  await openExport(page);
  await page.click("#copy-png");
  await expect(page.locator("#copy-png")).toHaveText("Copied");
  const bytes = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
  });
  expect(PNG.sync.read(Buffer.from(bytes)).data.equals((await png(app)).data)).toBe(true);

  await page.evaluate(() => Object.assign(navigator.clipboard, { write: () => Promise.reject(new Error("denied")) }));
  await page.click("#copy-strip");
  await expect(page.locator("#export-message")).toContainText("did not let this page copy");
  await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await page.click("#copy-png");
  await expect(page.locator("#export-message")).toContainText("plain http");
});

test("the dialog keeps its steps while the run is the same, and its options always", async ({ app, page }) => {
  const typed = { from: "2", to: "4", "strip-steps": "1, 3", "picture-width": "640" };
  await app.load(MAZE);
  await openExport(page);
  for (const [id, value] of Object.entries(typed)) await page.fill(`#${id}`, value);
  await app.press("Escape");
  await app.seek(5);
  await page.click("#theme");
  await openExport(page);
  for (const [id, value] of Object.entries(typed)) await expect(page.locator(`#${id}`)).toHaveValue(value);

  await app.press("Escape");
  await app.load(WALLS);
  await openExport(page);
  await expect(page.locator("#from")).toHaveValue("0");
  await expect(page.locator("#to")).toHaveValue(String(await app.end()));
  await expect(page.locator("#picture-width")).toHaveValue("640");
  await expect(page.locator("#with-ring")).toBeHidden();
});

test("the dialog fits a laptop, and needs no sideways scrolling on a phone", async ({ app, page }) => {
  await app.load(MAZE);
  await page.setViewportSize({ width: 1366, height: 768 });
  await openExport(page);
  const overflow = () =>
    page
      .locator("#export-dialog")
      .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  expect(await overflow()).toEqual([0, 0]);
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await overflow())[0]).toBe(0);
});

test("the step can be changed in the dialog, which in a comparison counts cells examined", async ({ app, page }) => {
  await app.load(WALLS);
  await page.selectOption("#rival", "bfs");
  await page.click("#export");
  await page.locator("#export-position").fill("10");
  await expect(app.timeline).toHaveValue("10");
  await expect(page.locator("#add-step")).toHaveText("Add 10 cells");
  await expect(page.locator("#board-data > *")).toHaveText(["Stack (2), top first", "(1, 0)", "(0, 0)"]);
  await expect(page.locator("#rival-data > *")).toHaveText(["Queue (2), front first", "(0, 0)", "(1, 0)"]);
});
