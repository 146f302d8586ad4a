// The figures for a user's Python in docs/performance.md. An argument runs only the sections that contain it.

import { chromium, launchOptions, pageServer } from "../tests/browser/chromium.js";
import { FLAWS, MyCode, solution } from "../tests/browser/programs.js";

const server = await pageServer();
const browser = await chromium.launch(launchOptions);
const seconds = (since) => `${((performance.now() - since) / 1000).toFixed(1)} s`;

/** A fresh page on a problem's tab, in which Python has started. */
async function started(tab) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
  await page.goto(server.url);
  await page.locator("#problems button").nth(tab).click();
  const code = await new MyCode(page).open();
  await code.run("print(0)");
  return code;
}

const sections = {
  async mistakes() {
    for (const [tab, [problem, causes]] of Object.entries(FLAWS).entries()) {
      for (const [flaw, cause] of Object.entries(causes)) {
        // In a fresh page, no earlier counterexample helps.
        const code = await started(tab);
        await code.program.fill(solution(problem, flaw));
        const since = performance.now();
        const state = await code.hunt();
        const took = seconds(since);
        const isNamed = (await code.verdict.textContent()).includes(cause);
        console.log(`${problem} ${flaw}: ${state} and ${isNamed ? "named" : "NOT NAMED"} in ${took}`);
        await code.page.close();
      }
    }
  },

  async clearing() {
    for (const [tab, problem] of Object.keys(FLAWS).entries()) {
      const code = await started(tab);
      await code.program.fill(solution(problem));
      const since = performance.now();
      const cleared = code.page.waitForSelector("#verdict.cleared").then(() => seconds(since));
      const state = await code.hunt();
      console.log(`a right ${problem}: small grids cleared in ${await cleared}, ${state} in ${seconds(since)}`);
      await code.page.close();
    }
  },
};

try {
  for (const [name, section] of Object.entries(sections)) if (name.includes(process.argv[2] ?? "")) await section();
} finally {
  await browser.close();
  server.stop();
}
