// A Node program written against the `gridstep.js` of release 0.1.0 (commit 50e3a95). It is run beside
// today's, and prints the steps of the runs that it is given as JSON. Never edit what is here: add to it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { solve, steps } from "./gridstep.js";

const [runs, wasm] = process.argv.slice(2);
assert.equal(await (wasm ? init(readFileSync(wasm)) : init()), undefined);

const MAZE = "2 4\nLLRL\nURUU";
const CASTLE = "2 4 2\n0 0 0 1\n1 0 1 1";

for (const problem of ["maze", "17090", 17090, "auto"]) {
  assert.equal(solve(problem, MAZE), "3\n");
  assert.equal([...steps(problem, MAZE)].length, 5);
}
assert.equal(solve("walls", "2 4\n0100\n0001\n1 2\n01"), "0700\n0007\n02\n");
assert.equal(solve("castle", CASTLE), "4\n");

// Bad input throws at the call, before any step is asked for.
const namesThePlace = (error) => error instanceof Error && /line 2, column 2/.test(error.message);
assert.throws(() => solve("maze", "1 2\nUX"), namesThePlace);
assert.throws(() => steps("maze", "1 2\nUX"), namesThePlace);
assert.throws(() => solve("chess", MAZE), /chess/);
assert.throws(() => steps("maze", MAZE, { algorithm: "guess" }), /guess/);
assert.throws(() => steps("castle", CASTLE, { placement: [2, 1, 0] }), Error);

// Runs are iterators, independent of each other, that can be left early.
const first = steps("maze", MAZE);
const second = steps("maze", MAZE, {});
assert.equal(first[Symbol.iterator](), first);
assert.equal(first.next().value.kind, "exit");
assert.equal(first.next().value.kind, "visit");
assert.equal(second.next().value.kind, "exit");
first.return();
assert.equal(first.next().done, true);
assert.equal([...second].length, 4);

// All of this run would be billions of steps.
const [lazy] = steps("maze", `500 4000\n${"R".repeat(500 * 4000)}`, { algorithm: "naive" });
assert.equal(lazy.kind, "walk");

const results = JSON.parse(runs).map((run) => [...steps(...run)]);
const json = JSON.stringify(results);
assert.deepEqual(results, JSON.parse(json), "steps are plain objects, with null for nothing");
console.log(json);
