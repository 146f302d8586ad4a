// gridstep's solvers for other programs, in browsers and in Node. `gridstep.d.ts` has the types.

import load, * as api from "./pkg/api.js";

let loaded = false;

/** @param {BufferSource | Response | URL | string} [wasm] */
export default async function init(wasm = new URL("./pkg/api_bg.wasm", import.meta.url)) {
  // Node cannot fetch a file. The name is in a variable so that bundlers leave it alone.
  const files = "node:fs/promises";
  const local = wasm instanceof URL && wasm.protocol === "file:";
  await load({ module_or_path: local ? await (await import(files)).readFile(wasm) : wasm });
  loaded = true;
}

/** @param {string | number} problem @param {unknown} input */
export function solve(problem, input) {
  requireInit();
  return api.solve(nameOf(problem), textOf(input));
}

/** @param {string | number} problem @param {unknown} input @param {api.StepOptions} [options] */
export function steps(problem, input, options = {}) {
  requireInit();
  const generator = drain(new api.StepIterator(nameOf(problem), textOf(input), checked(options)));
  generator.next();
  return generator;
}

/** @param {api.StepIterator} iterator */
function* drain(iterator) {
  try {
    // `steps` runs it to here, so that `return` frees the iterator even before the first step.
    yield;
    for (let step = iterator.next(); step; step = iterator.next()) yield step;
  } finally {
    iterator.free();
  }
}

function requireInit() {
  if (!loaded) throw new Error("gridstep is not loaded: call init() first, and await it");
}

/** @param {boolean} holds @param {string} message @returns {asserts holds} */
function requireType(holds, message) {
  if (!holds) throw new TypeError(message);
}

/** @param {unknown} problem */
function nameOf(problem) {
  requireType(typeof problem === "string" || typeof problem === "number", "problem must be a name or a judge number");
  return String(problem);
}

/** @param {api.StepOptions} options @returns {api.StepOptions} */
function checked(options) {
  requireType(typeof options === "object" && options !== null, "options must be an object");
  const algorithm = options.algorithm ?? undefined;
  requireType(algorithm === undefined || typeof algorithm === "string", "algorithm must be a string");
  const placement = options.placement ?? undefined;
  const isNumbers = isList(placement) && placement.every((column) => typeof column === "number");
  requireType(placement === undefined || isNumbers, "placement must be an array of numbers");
  return { algorithm, placement: placement && Array.from(placement), search: Boolean(options.search) };
}

/** @param {unknown} value @returns {value is unknown[]} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** @param {unknown} value */
const isScalar = (value) => ["string", "number", "boolean"].includes(typeof value);

/** @param {unknown} input */
function textOf(input) {
  if (typeof input === "string" || input instanceof String) return String(input);
  if (input instanceof Uint8Array) return new TextDecoder().decode(input);
  requireType(Array.isArray(input), "input must be a string, or an array of rows");
  const rows = Array.from(input, (row) => (isList(row) ? Array.from(row) : [row]));
  requireType(rows.flat().every(isScalar), "a grid's cells must be numbers, strings or booleans");

  // No cell is a number above 1, and no grid has a first row of another length.
  const hasHeader = rows[0]?.some((cell) => Number(cell) > 1) || rows[0]?.length !== rows[1]?.length;
  const isBareGrid = input.every(isList) && (rows.length === 1 || !hasHeader);
  // Without a header of its own, a first row of ones could be taken for one.
  if (isBareGrid && rows.length > 0) rows.unshift([rows.length, rows[0].length]);
  return rows.map((row) => row.join(" ")).join("\n");
}
