// What release 0.1.0 promised of links, stored state and `gridstep.js`, checked from outside.
// The expected values, in tests/release, come from that release: mend the code, not them.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EMBED, LINKS, LOOPING_EMBED } from "../release/links.js";
import { SETTINGS, STORED } from "../release/stored.js";
import { binary, root } from "./chromium.js";
import { expect, test } from "./fixtures.js";

const FIXTURES = join(root, "tests/release");

/** Waits until the page shows all of this at once. */
async function expectShown(page, shows) {
  const shown = async () => {
    const { answer, ...rest } = await page.evaluate(() => {
      const element = (id) => document.getElementById(id);
      return {
        input: element("input").value,
        algorithm: element("algorithm").value,
        rival: element("rival").value || undefined,
        step: Number(element("timeline").value),
        steps: Number(element("timeline").max),
        answer: element("answer").textContent,
      };
    });
    if (!shows.answerDigest) return { ...rest, answer };
    return { ...rest, answerDigest: createHash("sha1").update(answer).digest("hex") };
  };
  await expect.poll(shown).toEqual(shows);
}

/** Fills the origin's storage as the release did, before today's page has ever run there. */
async function plant(page, server, { settings, page: state, grid }) {
  await page.goto(`${server.url}package.json`);
  await page.evaluate(
    async ({ settings, state, grid }) => {
      if (settings) localStorage.setItem("gridstep.1.settings", JSON.stringify(settings));
      localStorage.setItem("gridstep.1.page", JSON.stringify(state));
      if (!grid) return;
      const cache = await caches.open("gridstep.1.grid");
      await cache.put("grid", new Response(new Blob([grid])));
    },
    { settings, state, grid },
  );
}

test.describe("a version 1 link opens whole", () => {
  for (const [name, { fragment, shows }] of Object.entries(LINKS)) {
    test(name, async ({ page, server }) => {
      await page.goto(`${server.url}#${fragment}`);
      await expectShown(page, shows);
    });
  }

  test("over state stored by version 1", async ({ page, server }) => {
    const { fragment, shows } = LINKS["another placement"];
    await plant(page, server, STORED["a small grid, as it was typed"]);
    await page.goto(`${server.url}#${fragment}`);
    await expectShown(page, shows);
  });

  test("an embed", async ({ page, server }) => {
    await page.goto(`${server.url}#${EMBED}`);
    await expect(page.locator("#timeline")).toHaveAttribute("max", "13");
    await expect(page.locator("#timeline")).toHaveValue("4");
    await expect(page.locator("#board")).toBeVisible();
    await expect(page.locator("#input")).toBeHidden();
  });

  test("an embed that loops", async ({ page, server }) => {
    await page.goto(`${server.url}#${LOOPING_EMBED}`);
    const step = () => page.inputValue("#timeline");
    for (const next of ["4", "2", "3"]) await expect.poll(step, { intervals: [20] }).toBe(next);
    await expect(page.locator("#input")).toBeHidden();
  });
});

test.describe("state stored by version 1 opens whole", () => {
  for (const [name, stored] of Object.entries(STORED)) {
    test(`${name}, on a new visit and once more after it`, async ({ page, server }) => {
      await plant(page, server, stored);
      await page.goto(server.url);
      await expectShown(page, stored.shows);
      await page.reload();
      await expectShown(page, stored.shows);
    });

    if (!stored.page.address) continue;
    test(`${name}, in the tab that was left open`, async ({ page, server }) => {
      await plant(page, server, stored);
      await page.goto(server.url + stored.page.address);
      await expectShown(page, stored.shows);
    });
  }

  test("language, theme and counting from 1", async ({ page, server }) => {
    await plant(page, server, { ...STORED["the second of two cases"], settings: SETTINGS });
    await page.goto(server.url);
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await page.fill("#timeline", "1");
    await expect(page.locator("#narration")).toContainText("(1, 1)");
    await expect(page.locator("#narration")).toContainText(/[가-힣]/);
  });
});

/** A folder with one of the fixtures, and the files of the site that docs/hosting.md names. */
function libraryWith(fixture, info) {
  const site = info.outputPath("site");
  const library = info.outputPath("library");
  execFileSync(binary, ["site", site]);
  for (const file of ["gridstep.js", "gridstep.d.ts", "pkg/api.js", "pkg/api_bg.wasm", "package.json"])
    cpSync(join(site, file), join(library, file));
  cpSync(join(FIXTURES, fixture), join(library, fixture));
  return library;
}

/** The blocks of steps.txt: the arguments for `steps`, and what it has to yield. */
function releasedRuns() {
  const [, ...blocks] = readFileSync(join(FIXTURES, "steps.txt"), "utf8").split("\n$ ");
  return blocks.map((block) => {
    const [heading, ...lines] = block.trim().split("\n");
    const [flags, input] = heading.split(" < ");
    const [problem] = flags.split(" ");
    const options = {
      algorithm: flags.match(/--algorithm (\S+)/)?.[1],
      placement: flags
        .match(/--placement (\S+)/)?.[1]
        .split(",")
        .map(Number),
      search: flags.includes("--search"),
    };
    return { call: [problem, input.replaceAll("/", "\n"), options], steps: lines.map((line) => JSON.parse(line)) };
  });
}

test("a released Node program gets the released steps", ({ browserName: _ }, info) => {
  const library = libraryWith("script.js", info);
  const runs = releasedRuns();
  expect(runs.length).toBeGreaterThanOrEqual(12);
  const calls = JSON.stringify(runs.map((run) => run.call));
  for (const wasm of [[], ["pkg/api_bg.wasm"]]) {
    const printed = execFileSync(process.execPath, ["script.js", calls, ...wasm], { cwd: library, timeout: 60_000 });
    expect(JSON.parse(printed)).toMatchObject(runs.map((run) => run.steps));
  }
});

test("a released TypeScript program compiles", ({ browserName: _ }, info) => {
  const library = libraryWith("typed.ts", info);
  const tsc = join(import.meta.dirname, "node_modules/typescript/bin/tsc");
  const flags = "--noEmit --strict --module nodenext --typeRoots none --skipDefaultLibCheck".split(" ");
  execFileSync(process.execPath, [tsc, ...flags, "typed.ts"], { cwd: library, stdio: "inherit" });
});
