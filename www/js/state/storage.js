// The browser's storage, which may be blocked or full. `docs/links.md` has the format of what is stored.

import { textOf } from "../shell/files.js";
import { yieldToBrowser } from "./tasks.js";

/** Copying more characters than this at a time would hold the page up. */
const PORTION = 4 << 20;

/** @param {string} name */
const key = (name) => `gridstep.1.${name}`;

/** @param {string} name @returns {object | null} */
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
const openCache = () => caches.open(key("grid"));
let newestWrite = 0;

/** Whether it was stored, or overtaken by a newer text. @param {string} text */
export async function storeLarge(text) {
  newestWrite += 1;
  const thisWrite = newestWrite;
  try {
    const parts = [];
    for (let start = 0; start < text.length; start += PORTION) {
      await yieldToBrowser();
      parts.push(new Blob([text.slice(start, start + PORTION)]));
    }
    const cache = await openCache();
    if (thisWrite === newestWrite) await cache.put("grid", new Response(new Blob(parts)));
    return true;
  } catch {
    return false;
  }
}

export async function recallLarge() {
  try {
    const cache = await openCache();
    const response = await cache.match("grid");
    return response && (await textOf(await response.blob()));
  } catch {
    return undefined;
  }
}
