// Each browser tab saves its own record, so that no tab overwrites another's grid. A new tab starts from all of them.

import { mergeCode } from "../state/code.js";
import { draftsOf, merge } from "../state/drafts.js";
import { LongText, reviveLongText, sweepLongTexts } from "../state/long-text.js";
import { forget, newId, recall, recallText, store, storedKeys } from "../state/storage.js";
import { forgetVersion1, recallVersion1 } from "./version1.js";

/** @import { SavedCode } from "../state/code.js" */
/** @import { Draft, Workspace } from "../state/drafts.js" */

/**
 * @typedef {{ id: string, problem: string, draft: Draft }} LeftEntry what an entry of the browser's history showed
 * @typedef {object} Tab
 * @property {Workspace} workspace
 * @property {SavedCode} [code]
 * @property {string} [address] the fragment that the page had
 * @property {string} [entry] the id of the history entry that it was on
 * @property {LeftEntry[]} left
 * @property {boolean} [isOpen]
 * @typedef {Tab & { savedAt: number }} SavedTab
 */

const PREFIX = "gridstep.2.tab.";
const OWN_KEY = "gridstep.2.tab";
const OWN_COPY = "gridstep.2.copy";
/** A closed tab may be reopened. A tab that crashed looks open for ever. */
const MOST_TABS = { closed: 6, open: 30 };

let ownKey = PREFIX + newId();

/** @param {any} tab @returns {tab is SavedTab} */
function isSavedTab(tab) {
  const lists = Object.values(tab?.workspace?.drafts ?? [undefined]);
  return Array.isArray(tab?.left) && lists.every((list) => Array.isArray(list) && list.every((draft) => draft?.origin));
}

/** Newest first. */
function savedTabs() {
  const tabs = storedKeys(PREFIX).flatMap((key) => {
    const tab = recall(key, reviveLongText);
    return isSavedTab(tab) ? [{ ...tab, key }] : [];
  });
  return tabs.sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Local storage passes between the browser's processes with a delay, so just after a reload it may lack the last save.
 * @param {ReturnType<typeof savedTabs>} tabs
 */
function ownRecord(tabs) {
  const key = recallText(OWN_KEY, "sessionStorage") ?? "";
  const shared = tabs.find((tab) => tab.key === key);
  const copy = recall(OWN_COPY, reviveLongText, "sessionStorage");
  return shared && isSavedTab(copy) && copy.savedAt >= shared.savedAt ? { ...copy, key } : shared;
}

/** What this tab had before a reload, or else the newest drafts of all tabs. @returns {Promise<Tab>} */
export async function recallTab() {
  const tabs = savedTabs();
  const own = ownRecord(tabs);
  // A duplicated tab is handed the key of one that is still open.
  if (own && !own.isOpen) ownKey = own.key;
  const old = await recallVersion1();
  const sources = [...(old ? [old] : []), ...(own ? [own] : tabs)];
  const workspace = own && !old ? own.workspace : merge(sources.map((tab) => tab.workspace));
  const [newest] = sources;
  const showsTheSame = newest && draftsOf(newest.workspace)[0] === draftsOf(workspace)[0];
  const address = showsTheSame ? newest.address : undefined;
  const code = own ? own.code : mergeCode(tabs.map((tab) => tab.code));
  return { workspace, code, address, entry: own?.entry, left: own?.left ?? [] };
}

/** @param {boolean} isOpen @param {number} count how many of the other tabs to keep */
function keepNewest(isOpen, count) {
  const others = savedTabs().filter((tab) => tab.key !== ownKey && tab.isOpen === isOpen);
  for (const { key } of others.slice(count)) forget(key);
}

/** Saves all but the long texts, at once. Whether it could. @param {Tab} tab */
export function saveTabNow(tab) {
  const json = JSON.stringify({ ...tab, savedAt: Date.now() });
  store(OWN_KEY, ownKey, "sessionStorage");
  store(OWN_COPY, json, "sessionStorage");
  if (store(ownKey, json)) return true;
  keepNewest(false, 0);
  return store(ownKey, json);
}

/** Whether all were stored. @param {Tab} tab */
export async function saveLongTexts({ workspace, code, left }) {
  const drafts = [...Object.values(workspace.drafts).flat(), ...left.map(({ draft }) => draft)];
  const kept = [...drafts.flatMap(({ text, grid }) => [text, grid]), code?.output?.text];
  const texts = kept.filter((text) => text instanceof LongText);
  const stored = await Promise.all(texts.map((text) => text.store()));
  return stored.every(Boolean);
}

/** Call it once this tab is saved whole, since that holds what the removed records did. */
export async function clearOutOldRecords() {
  keepNewest(false, MOST_TABS.closed);
  keepNewest(true, MOST_TABS.open);
  await forgetVersion1();
  const records = storedKeys(PREFIX).map((key) => recallText(key) ?? "");
  await sweepLongTexts((key) => records.some((json) => json.includes(key)));
}
