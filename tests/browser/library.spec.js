// gridstep.js as a Node program meets it, and the folder that `gridstep site` writes.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { binary } from "./chromium.js";

const writeSite = (folder) => String(spawnSync(binary, ["site", folder]).stderr);

/** Runs a script beside the site; a failed assertion in it throws. */
function runScript(folder, body) {
  writeSite(folder);
  const imports = 'import assert from "node:assert/strict"; import init, { solve, steps } from "./gridstep.js";';
  writeFileSync(join(folder, "script.js"), `${imports}\n${body}\nconsole.log("ran");`);
  expect(String(execFileSync(process.execPath, [join(folder, "script.js")]))).toBe("ran\n");
}

test("a 2-D array is a grid", () => {
  runScript(
    test.info().outputPath("site"),
    String.raw`await init();
    assert.equal(solve("walls", [[0, 1, 0], [0, 0, 1]]), "050\n005\n");
    assert.equal(solve("walls", [[1, 1], [0, 1]]), "21\n02\n");
    assert.equal(solve("walls", [[1, 1, 0]]), "120\n");
    assert.equal(solve("walls", [[1], [1], [0]]), "1\n2\n0\n");
    assert.equal(solve("walls", [[false, true], [false, false]]), "04\n00\n");
    assert.equal(solve("walls", [Uint8Array.of(0, 1), Uint8Array.of(0, 0)]), "04\n00\n");
    assert.equal(solve("maze", [["L", "L", "D"], ["U", "R", "U"]]), "3\n");
    assert.equal(solve("maze", ["LLD", "URU"]), "3\n");
    assert.equal(solve("maze", ["2 3", "LLD", "URU"]), "3\n");
    assert.equal(solve("maze", Buffer.from("2 3\nLLD\nURU")), "3\n");
    assert.equal(solve("castle", [[2, 3, 1], [0, 1, 0], [1, 1, 0]]), "3\n");
    assert.equal([...steps("walls", [[0, 1]])].length, 3);
    assert.throws(() => solve("walls", [[0, 1], [0, 1], [0]]), /line/);`,
  );
});

test("wrong types, and a call before init, are plain errors that leave it working", () => {
  runScript(
    test.info().outputPath("site"),
    String.raw`assert.throws(() => solve("maze", "1 1\nU"), /call init\(\) first/);
    assert.throws(() => steps("maze", "1 1\nU"), /call init\(\) first/);
    await init();
    for (let round = 0; round < 3000; round++)
      for (const options of [{ algorithm: 5 }, { placement: "012" }, { placement: [0, "1", 2] }, "bfs", null])
        assert.throws(() => steps("maze", "1 1\nU", options), TypeError);
    for (const input of [undefined, null, 5, {}, [[0, null]], [[[0]]], [{}]])
      assert.throws(() => solve("walls", input), TypeError);
    assert.throws(() => solve({}, "1 1\nU"), TypeError);
    for (let round = 0; round < 30000; round++) assert.throws(() => steps("maze", "X"), /grid|line/);
    assert.equal(solve("maze", "1 1\nU"), "1\n");`,
  );
});

test("steps that are given up before the first are freed", () => {
  runScript(
    test.info().outputPath("site"),
    String.raw`await init();
    const library = (await import("node:fs")).readFileSync(new URL("gridstep.js", import.meta.url), "utf8");
    const { memory } = await (await import(library.match(/\.\/pkg\/api\.js[^"]*/)[0])).default();
    const text = "500 500\n" + ("0".repeat(500) + "\n").repeat(500);
    const sizes = Array.from({ length: 40 }, () => {
      steps("walls", text).return();
      return memory.buffer.byteLength;
    });
    assert.equal(sizes[39], sizes[3]);`,
  );
});

test("site keeps other people's files aside, and replaces its own in silence", () => {
  const folder = test.info().outputPath("site");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), "my blog");
  writeFileSync(join(folder, "index.html.bak"), "older blog");
  expect(writeSite(folder)).toContain("index.html.bak2");
  expect([read("index.html.bak"), read("index.html.bak2")]).toEqual(["older blog", "my blog"]);
  expect(read("index.html")).toContain("gridstep");

  const before = readdirSync(folder);
  expect(writeSite(folder)).toBe("");
  expect(readdirSync(folder)).toEqual(before);
  appendFileSync(join(folder, "index.html"), "my footer");
  expect(writeSite(folder)).toContain("index.html.bak3");
  expect(read("index.html.bak3")).toContain("my footer");
});

test("a server that is out of descriptors sleeps, and serves again once it has some", async ({ request }) => {
  test.skip(process.platform !== "linux", "it reads /proc");
  const server = spawn("prlimit", ["--nofile=12", binary, "--no-open", "--port", "0"]);
  try {
    const url = String((await once(server.stdout, "data"))[0]).trim();
    const sockets = Array.from({ length: 30 }, () => connect(new URL(url).port, "127.0.0.1").on("error", () => {}));
    await expect.poll(() => readdirSync(`/proc/${server.pid}/fd`).length).toBeGreaterThanOrEqual(12);
    await expect.poll(() => readFileSync(`/proc/${server.pid}/status`, "utf8")).toContain("S (sleeping)");
    for (const socket of sockets) socket.destroy();
    expect((await request.get(url)).status()).toBe(200);
  } finally {
    server.kill();
  }
});
