// Measurements that run inside the page. They go through its own modules, as a paste or a scrub does.

/** The yardstick: the answer alone, with typed arrays and a padded flat grid. */
function solveWalls(text) {
  const bytes = new TextEncoder().encode(text);
  const start = text.indexOf("\n") + 1;
  const [rows, cols] = text.slice(0, start).split(" ").map(Number);
  const width = cols + 1;
  const grid = new Uint8Array((rows + 2) * width + 2);
  const [first, end] = [width + 1, width + 1 + rows * width];
  grid.set(bytes.subarray(start), first);
  const [label, stack, sizes] = [
    new Int32Array(grid.length),
    new Int32Array(rows * cols),
    new Int32Array(rows * cols + 1),
  ];
  for (let i = first, room = 0; i < end; i++) {
    if (grid[i] !== 48 || label[i]) continue;
    let [top, size] = [1, 0];
    label[i] = ++room;
    for (stack[0] = i; top > 0; size++) {
      const at = stack[--top];
      for (let side = 0; side < 4; side++) {
        const next = side === 0 ? at - width : side === 1 ? at + width : side === 2 ? at - 1 : at + 1;
        if (grid[next] !== 48 || label[next]) continue;
        label[next] = room;
        stack[top++] = next;
      }
    }
    sizes[room] = size;
  }
  for (let i = first; i < end; i++) {
    if (grid[i] !== 49) continue;
    const a = label[i - width];
    const b = label[i + width];
    const c = label[i - 1];
    const d = label[i + 1];
    const sum =
      1 +
      sizes[a] +
      (b !== a ? sizes[b] : 0) +
      (c !== a && c !== b ? sizes[c] : 0) +
      (d !== a && d !== b && d !== c ? sizes[d] : 0);
    grid[i] = 48 + (sum % 10);
  }
  return new TextDecoder().decode(grid.subarray(first, end - 1));
}

const frame = () => new Promise(requestAnimationFrame);
const rest = (time = 30) => new Promise((resolve) => setTimeout(resolve, time));
const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];

async function connect() {
  const { on } = await import("./js/state/events.js");
  const { end, problem, ready, run } = await import("./js/state/run.js");
  const { seek } = await import("./js/state/playback.js");
  const { useAlgorithms, watch } = await import("./js/state/view.js");
  const inputs = await import("./js/state/workspace.js");
  const boards = await import("./js/board/boards.js");
  const engine = await import("./pkg/api.js");

  let recorded;
  on(["recordings"], () => ready() && recorded?.());
  const until = (start) =>
    new Promise((resolve) => {
      recorded = resolve;
      start();
    });
  const generate = ({ side, range = 0, ...recipe }) =>
    until(() => inputs.load(engine.generate({ ...recipe, rows: side, cols: side, range, seed: 1 }), "generated"));
  const text = () => run.puzzle.text();

  /** From the text to the answer in the page, laid out, with the whole run seekable. */
  async function open(input) {
    await rest();
    const started = performance.now();
    await until(() => inputs.replaceWith(input));
    document.getElementById("answer").getBoundingClientRect();
    return performance.now() - started;
  }

  async function opening(input, runs) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < runs; run++) {
      ours.push(await open(input));
      await rest(input.length / 1e4);
      const started = performance.now();
      const answer = solveWalls(input);
      theirs.push(performance.now() - started);
      if (answer !== document.getElementById("answer").textContent) throw new Error("the answers differ");
    }
    return { ours: quantile(ours, 0.5), theirs: quantile(theirs, 0.5), first: [ours[0], theirs[0]] };
  }

  /** The 95th percentile of a random seek, its redraw, its panels and their layout, at each cell size. */
  async function seeking(cellSizes, seeks) {
    const canvas = document.getElementById("board");
    const results = [];
    for (const size of cellSizes) {
      boards.fit();
      const factor = (size * run.puzzle.rows) / (canvas.clientHeight - 62);
      if (size) boards.zoomAt(factor, 300, 300);
      const times = [];
      for (let index = 0; index < seeks; index++) {
        await frame();
        const started = performance.now();
        seek(((index * 0.618034) % 1) * end());
        boards.draw();
        document.getElementById("panels").getBoundingClientRect();
        // Taking a bitmap makes the canvas really paint, instead of only recording the calls.
        const bitmap = createImageBitmap(canvas);
        times.push(performance.now() - started);
        (await bitmap).close();
      }
      results.push(quantile(times, 0.95));
    }
    return results;
  }

  /** The longest time for which the page could not have answered the user. */
  async function blocking(work) {
    let [longest, last, running] = [0, performance.now(), true];
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (running) port2.postMessage(0);
    };
    port2.postMessage(0);
    const started = performance.now();
    await work();
    const total = performance.now() - started;
    await rest(900);
    running = false;
    return { longest, total };
  }

  const memory = async () => (await engine.default()).memory.buffer.byteLength;
  const use = (algorithm, rival) => until(() => useAlgorithms(algorithm, rival));
  const algorithms = (id) => problem(id).algorithms.map((algorithm) => algorithm.id);
  return { generate, text, open, opening, seeking, blocking, memory, use, watch, algorithms };
}

globalThis.connected = connect();
