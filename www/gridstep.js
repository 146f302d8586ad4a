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
 * @param {api.StepOptions} [options]
 */
export function steps(problem, text, { algorithm, placement, search } = {}) {
  const options = { algorithm, placement, search: Boolean(search) };
  return drain(new api.StepIterator(String(problem), String(text), options));
}

/** @param {api.StepIterator} iterator */
function* drain(iterator) {
  try {
    for (let step = iterator.next(); step; step = iterator.next()) yield step;
  } finally {
    iterator.free();
  }
}
