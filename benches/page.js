// The page's figures in docs/performance.md. An argument runs only the sections that contain it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, launchOptions, serve } from "../tests/browser/chromium.js";

const server = process.env.GRIDSTEP_URL ? { url: process.env.GRIDSTEP_URL, stop() {} } : await serve();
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
  const result = await page.evaluate(`connected.then((bench) => (${measure})(bench, ${JSON.stringify(argument)}))`);
  await page.close();
  return result;
}

const textOf = (...recipe) => inPage((bench, recipe) => bench.generate(...recipe).then(bench.text), recipe);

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
      const text = await textOf("walls", "random", side, 400);
      const { ours, theirs, first } = await inPage((bench, [text, runs]) => bench.opening(text, runs), [text, runs]);
      const ratios = `${(ours / theirs).toFixed(2)}×; first run ${first.map(ms).join(" against ")}`;
      console.log(`opening walls ${side}²: ${ms(ours)} against ${ms(theirs)} for the answer alone in JS, ${ratios}`);
      times.push(ours);
    }
    console.log(`ten times the cells: ${(times[1] / times[0]).toFixed(1)}× the time`);
  },

  async memory() {
    for (const [problem, pattern, density] of [
      ["walls", "random", 400],
      ["walls", "room"],
      ["walls", "checkerboard"],
      ["maze", "random", 950],
      ["maze", "path"],
    ]) {
      const perCell = [];
      for (const side of [1000, 3163]) {
        const bytes = await inPage(
          (bench, text) => bench.open(text).then(bench.memory),
          await textOf(problem, pattern, side, density),
        );
        perCell.push(`${(bytes / side ** 2).toFixed(1)} at ${side}²`);
      }
      console.log(`wasm bytes a cell, ${problem} ${pattern}: ${perCell.join(", ")}`);
    }
  },

  async seeking() {
    const cellSizes = [0, 1, 3, 9, 12, 20, 60];
    console.log(`seek and redraw, p95 in ms, with cells of ${cellSizes.join(", ").replace("0", "fitted")} px`);
    const runs = [
      ["walls", 400, ["dfs", "bfs", "union-find", "flood"]],
      ["maze", 950, ["bfs", "memo", "naive"]],
    ];
    for (const [problem, density, algorithms] of runs) {
      for (const side of [1000, 3163]) {
        const measure = async (bench, [problem, side, density, algorithms, cellSizes]) => {
          await bench.generate(problem, "random", side, density);
          const results = [];
          for (const algorithm of algorithms)
            results.push(await bench.use(algorithm).then(() => bench.seeking(cellSizes, 100)));
          return results;
        };
        const results = await inPage(measure, [problem, side, density, algorithms, cellSizes]);
        for (const [index, times] of results.entries())
          console.log(`  ${problem} ${algorithms[index]} ${side}²: ${times.map((time) => time.toFixed(1)).join(", ")}`);
      }
    }
  },

  async blocking() {
    for (const recipe of [
      ["walls", "random", 4096, 400],
      ["walls", "room", 4096],
      ["maze", "path", 4096],
      ["castle", "sparse", 64, 10, 100],
    ]) {
      const measure = async (bench, recipe) => {
        const generating = await bench.blocking(() => bench.generate(...recipe.map((part) => part ?? undefined)));
        const text = bench.text();
        return [generating, await bench.blocking(() => bench.open(text))];
      };
      const [generating, opening] = (await inPage(measure, recipe)).map(
        ({ longest, total }) => `${ms(longest)} in ${ms(total)}`,
      );
      console.log(`longest block, ${recipe.slice(0, 3).join(" ")}²: generating ${generating}; opening ${opening}`);
    }
  },
};

try {
  for (const [name, section] of Object.entries(sections)) if (name.includes(process.argv[2] ?? "")) await section();
} finally {
  await browser.close();
  server.stop();
}
