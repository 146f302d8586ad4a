// Races `gridstep solve` against other solutions, whole process, for docs/performance.md.
// BASELINES names a folder of maze.cpp, walls.cpp and castle.cpp; without it gridstep runs alone.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binary } from "../tests/browser/chromium.js";

const RUNS = 21;
const INPUTS = [
  "maze --size 2000x2000 --pattern path",
  "walls --size 1000x1000 --density 0.4",
  "walls --size 1000x1000 --pattern room",
  "walls --size 1000x1000 --pattern checkerboard",
  "castle --size 48x48 --density 0.4 --range 1",
  "castle --size 48x48 --density 0.4 --range 2",
  "castle --size 48x48 --density 0.4 --range 10",
  "castle --size 48x48 --pattern full --range 10",
  "castle --size 48x48 --pattern sparse --range 10",
];
const scratch = mkdtempSync(join(tmpdir(), "gridstep-"));
const [input, output] = [join(scratch, "in"), join(scratch, "out")];

function time([program, ...args]) {
  const stdio = [openSync(input, "r"), openSync(output, "w"), "ignore"];
  const started = performance.now();
  spawnSync(program, args, { stdio });
  const elapsed = performance.now() - started;
  stdio.slice(0, 2).forEach(closeSync);
  return { elapsed, printed: readFileSync(output, "utf8") };
}

function baseline(problem) {
  const [source, program] = [join(process.env.BASELINES ?? "", `${problem}.cpp`), join(scratch, problem)];
  if (existsSync(source) && !existsSync(program)) execFileSync("g++", ["-O2", "-o", program, source]);
  return existsSync(program) ? [[program]] : [];
}

for (const recipe of INPUTS) {
  const [problem] = recipe.split(" ");
  writeFileSync(input, execFileSync(binary, ["gen", ...recipe.split(" ")], { maxBuffer: 1 << 26 }));
  const commands = [[binary, "solve", problem], ...baseline(problem)];
  const rounds = Array.from({ length: RUNS }, () => commands.map(time));
  if (new Set(rounds.flat().map(({ printed }) => printed)).size > 1) throw new Error(`the answers differ on ${recipe}`);
  const [ours, theirs] = commands.map(
    (_, index) => rounds.map((round) => round[index].elapsed).sort((a, b) => a - b)[RUNS >> 1],
  );
  console.log(
    `${recipe}: ${ours.toFixed(1)} ms${theirs ? ` against ${theirs.toFixed(1)} ms in C++, ${(ours / theirs).toFixed(2)}×` : ""}`,
  );
}
rmSync(scratch, { recursive: true });
