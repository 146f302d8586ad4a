// The page's figures in docs/performance.md. An argument runs only the sections that contain it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, launchOptions, pageServer } from "../tests/browser/chromium.js";

const server = await pageServer();
const browser = await chromium.launch(launchOptions);
const helpers = readFileSync(new URL("in-page.js", import.meta.url), "utf8");
const ms = (time) => `${time.toFixed(1)} ms`;

/** Runs `measure(helpers, argument)` in a fresh page. */
async function inPage(measure, argument, onResponse = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, bypassCSP: true });
  page.on("response", onResponse);
  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.addScriptTag({ content: helpers, type: "module" });
  await page.waitForFunction("globalThis.connected");
  // A trap would otherwise leave the measurement waiting for ever.
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  const measured = page.evaluate(`connected.then((bench) => (${measure})(bench, ${JSON.stringify(argument)}))`);
  const result = await Promise.race([measured, failed]);
  await page.close();
  return result;
}

const textOf = (recipe) => inPage((bench, recipe) => bench.generate(recipe).then(bench.text), recipe);
const algorithmsOf = (problem) => inPage((bench, problem) => bench.algorithms(problem), problem);

const WALLS = { problem: "walls", pattern: "random", density: 400 };
const MAZE = { problem: "maze", pattern: "random", density: 950 };
const CASTLE = { problem: "castle", pattern: "random", density: 400, side: 64, range: 10 };
const SIDES = [1000, 3163];

const sections = {
  async download() {
    const bodies = [];
    await inPage(
      () => {},
      0,
      (response) => bodies.push(response.body().then((body) => [response.url(), gzipSync(body, { level: 9 }).length])),
    );
    const sizes = await Promise.all(bodies);
    const total = (pattern) =>
      (sizes.reduce((sum, [url, size]) => sum + (pattern.test(url) ? size : 0), 0) / 1000).toFixed(1);
    console.log(`first load, gzipped: ${total(/./)} kB in ${sizes.length} files, ${total(/wasm$/)} kB of it wasm`);
  },

  async opening() {
    const times = [];
    for (const [side, runs] of [
      [1000, 15],
      [3163, 5],
    ]) {
      const text = await textOf({ ...WALLS, side });
      const { ours, theirs, first } = await inPage((bench, [text, runs]) => bench.opening(text, runs), [text, runs]);
      const ratios = `${(ours / theirs).toFixed(2)}×; first run ${first.map(ms).join(" against ")}`;
      console.log(`opening walls ${side}²: ${ms(ours)} against ${ms(theirs)} for the answer alone in JS, ${ratios}`);
      times.push(ours);
    }
    console.log(`ten times the cells: ${(times[1] / times[0]).toFixed(1)}× the time`);
  },

  async memory() {
    // A tiny grid comes first, so that the large one is only ever recorded with the algorithm measured.
    const measure = async (bench, { recipe, algorithm, text }) => {
      await bench.generate({ ...recipe, side: 5 });
      await bench.use(algorithm);
      await bench.open(text);
      return bench.memory();
    };
    for (const recipe of [
      WALLS,
      { problem: "walls", pattern: "room" },
      { problem: "walls", pattern: "checkerboard" },
      MAZE,
      { problem: "maze", pattern: "path" },
    ]) {
      const algorithms = await algorithmsOf(recipe.problem);
      for (const side of SIDES) {
        const text = await textOf({ ...recipe, side });
        const perCell = [];
        for (const algorithm of algorithms) {
          const bytes = await inPage(measure, { recipe, algorithm, text });
          perCell.push(`${algorithm} ${(bytes / side ** 2).toFixed(1)}`);
        }
        console.log(`wasm bytes a cell, ${recipe.problem} ${recipe.pattern} ${side}²: ${perCell.join(", ")}`);
      }
    }
    const text = await textOf(CASTLE);
    for (const algorithm of await algorithmsOf("castle")) {
      const bytes = await inPage(measure, { recipe: CASTLE, algorithm, text });
      console.log(`wasm memory in all, castle ${algorithm} 64²: ${(bytes / 1e6).toFixed(1)} MB`);
    }
  },

  async comparing() {
    const side = 4096;
    const measure = async (bench, { recipe, pair }) => {
      await bench.generate({ ...recipe, side: 5 });
      await bench.use(...pair);
      const started = performance.now();
      await bench.generate(recipe);
      return { time: performance.now() - started, bytes: await bench.memory() };
    };
    for (const recipe of [WALLS, { problem: "maze", pattern: "path" }]) {
      const [first, ...others] = await algorithmsOf(recipe.problem);
      for (const rival of others) {
        const { time, bytes } = await inPage(measure, { recipe: { ...recipe, side }, pair: [first, rival] });
        const perCell = (bytes / side ** 2).toFixed(1);
        console.log(
          `${recipe.problem} ${side}², ${first} beside ${rival}: opens in ${ms(time)}, ${perCell} bytes a cell`,
        );
      }
    }
  },

  async seeking() {
    const cellSizes = [0, 1, 3, 9, 12, 20, 60];
    console.log(`seek and redraw, p95 in ms, with cells of ${cellSizes.join(", ").replace("0", "fitted")} px`);
    const measure = async (bench, { recipe, cellSizes }) => {
      await bench.generate(recipe);
      const results = [];
      for (const algorithm of bench.algorithms(recipe.problem)) {
        await bench.use(algorithm);
        bench.watch({ search: false });
        results.push([algorithm, await bench.seeking(cellSizes, 100)]);
        if (recipe.problem !== "castle") continue;
        bench.watch({ search: true });
        results.push([`${algorithm} search`, await bench.seeking(cellSizes, 100)]);
      }
      return results;
    };
    const grids = [WALLS, MAZE].flatMap((recipe) => SIDES.map((side) => ({ ...recipe, side })));
    for (const recipe of [CASTLE, ...grids]) {
      for (const [name, times] of await inPage(measure, { recipe, cellSizes }))
        console.log(`  ${recipe.problem} ${name} ${recipe.side}²: ${times.map((time) => time.toFixed(1)).join(", ")}`);
    }
  },

  async blocking() {
    const measure = async (bench, recipe) => {
      const generating = await bench.blocking(() => bench.generate(recipe));
      const text = bench.text();
      return [generating, await bench.blocking(() => bench.open(text))];
    };
    for (const recipe of [
      { ...WALLS, side: 4096 },
      { problem: "walls", pattern: "room", side: 4096 },
      { problem: "maze", pattern: "path", side: 4096 },
      { problem: "castle", pattern: "sparse", side: 64, density: 10, range: 100 },
    ]) {
      const results = await inPage(measure, recipe);
      const [generating, opening] = results.map(({ longest, total }) => `${ms(longest)} in ${ms(total)}`);
      const name = `${recipe.problem} ${recipe.pattern} ${recipe.side}²`;
      console.log(`longest block, ${name}: generating ${generating}; opening ${opening}`);
    }
  },
};

try {
  for (const [name, section] of Object.entries(sections)) if (name.includes(process.argv[2] ?? "")) await section();
} finally {
  await browser.close();
  server.stop();
}
