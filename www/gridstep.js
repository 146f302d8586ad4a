// gridstep's solvers for other programs, in browsers and in Node. `gridstep.d.ts` has the types.

import load, * as api from "./pkg/api.js";

/** @param {BufferSource | Response | URL | string} [wasm] */
export default async function init(wasm = new URL("./pkg/api_bg.wasm", import.meta.url)) {
  // Node cannot fetch a file. The name is in a variable so that bundlers leave it alone.
  const files = "node:fs/promises";
  const local = wasm instanceof URL && wasm.protocol === "file:";
  await load({ module_or_path: local ? await (await import(files)).readFile(wasm) : wasm });
}

/** @param {string | number} problem @param {string} text */
export function solve(problem, text) {
  return api.solve(String(problem), String(text));
}

/**
 * @param {string | number} problem
 * @param {string} text
 * @param {{ algorithm?: string, placement?: number[], search?: boolean }} [options]
 */
export function steps(problem, text, { algorithm, placement, search = false } = {}) {
  return drain(new api.StepIterator(String(problem), String(text), algorithm, search, placement));
}

/** @param {api.StepIterator} iterator */
function* drain(iterator) {
  try {
    yield* { [Symbol.iterator]: () => iterator };
  } finally {
    iterator.free();
  }
}
