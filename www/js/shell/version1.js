// The migration of stored state from version 1, which had one grid for all problems and tabs.

import { keep } from "../state/long-text.js";
import { forget, recall } from "../state/storage.js";
import { textOf } from "./files.js";

/** @import { View } from "../../pkg/api.js" */
/** @import { Draft } from "../state/drafts.js" */
/** @import { Tab } from "./saved-tabs.js" */
/** @typedef {{ address?: string, link?: string, view?: View, text?: string, problem?: string, caseIndex?: number }} Page */

const PAGE = "gridstep.1.page";
const CACHE = "gridstep.1.grid";

let migrated = false;

async function cachedGrid() {
  const response = await globalThis.caches?.match("grid", { cacheName: CACHE });
  return response && textOf(await response.blob());
}

/** @returns {Promise<Tab | undefined>} */
export async function recallVersion1() {
  const page = /** @type {Page | undefined} */ (recall(PAGE));
  if (typeof page?.problem !== "string") return undefined;
  const grid = page.link ?? (await cachedGrid().catch(() => undefined));
  if (typeof grid !== "string") return undefined;
  /** @type {Draft} */
  const draft = {
    text: typeof page.text === "string" ? keep(page.text) : undefined,
    grid: keep(grid),
    caseIndex: Number(page.caseIndex) || 0,
    view: page.view,
    origin: "own",
    changedAt: Date.now(),
  };
  migrated = true;
  const workspace = { problem: page.problem, drafts: { [page.problem]: [draft] } };
  return { workspace, address: page.address, left: [] };
}

export async function forgetVersion1() {
  if (!migrated) return;
  migrated = false;
  forget(PAGE);
  await globalThis.caches?.delete(CACHE);
}
