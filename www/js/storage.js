// Local storage, which may be blocked or full. `docs/links.md` has the format of what is stored.

import { inPortions } from "./lane.js";

/** @param {string} name */
const key = (name) => `gridstep.1.${name}`;

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    const value = JSON.parse(localStorage.getItem(key(name)) ?? "null");
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** Whether it was stored. What could not be replaced is removed. @param {string} name @param {object} value */
export function store(name, value) {
  try {
    localStorage.removeItem(key(name));
    localStorage.setItem(key(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Local storage is too small, and too slow, for a grid of many millions of cells. */
const shelf = () => caches.open(key("grid"));
let latest = 0;

/** Whether it was stored. @param {string | Uint8Array} text */
export async function storeLarge(text) {
  try {
    const turn = ++latest;
    /** @type {Blob[]} */
    const parts = [];
    await inPortions(text, (portion) => parts.push(new Blob([/** @type {BlobPart} */ (portion)])));
    if (turn === latest) await (await shelf()).put("grid", new Response(new Blob(parts)));
    return true;
  } catch {
    return false;
  }
}

export async function recallLarge() {
  try {
    const response = await (await shelf()).match("grid");
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}
