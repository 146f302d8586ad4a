// Python programs for the tests and the benchmarks, and the way to give one to the page.

import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8");

/** For each problem, each flaw's name and some words of its cause. */
export const FLAWS = JSON.parse(read("flaws.json"));

/** A solution that is right but for these flaws. */
export const solution = (problem, ...flaws) =>
  read(`${problem}.py`).replace("FLAWS = set()", `FLAWS = set(${JSON.stringify(flaws)})`);

export class MyCode {
  constructor(page) {
    this.page = page;
    for (const id of ["program", "verdict", "stdout", "expected"]) this[id] = page.locator(`#${id}`);
  }

  async open() {
    await this.page.click("#my-code");
    await this.program.waitFor();
    return this;
  }

  /** Presses a button, and gives the state that the verdict ends in. */
  async press(button, source) {
    if (source !== undefined) await this.program.fill(source);
    await this.page.click(button);
    const settled = this.page.locator("#verdict[data-state]:not([data-state=busy])");
    await settled.waitFor({ state: "attached", timeout: 200_000 });
    return this.verdict.getAttribute("data-state");
  }

  run(source) {
    return this.press("#run", source);
  }

  watch(source) {
    return this.press("#watch", source);
  }

  hunt(source) {
    return this.press("#hunt", source);
  }
}
