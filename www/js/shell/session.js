// Coming back to the same place after a reload, through the address bar and the browser's storage.

import { openExample } from "../../pkg/api.js";
import { message } from "../i18n/i18n.js";
import { on } from "../state/events.js";
import { editableText, input, keepUnread, load, read, refuse, remember } from "../state/input.js";
import { mode } from "../state/mode.js";
import { playback } from "../state/playback.js";
import { addNote, problem, run } from "../state/run.js";
import { recall, recallLarge, store, storeLarge } from "../state/storage.js";
import { currentView } from "../state/view.js";
import { addressHasLink, bareAddress, linkTo, replaceAddress } from "./address.js";
import { $ } from "./dom.js";

/** @import { LoadedPuzzle, Refusal, View } from "../../pkg/api.js" */

/**
 * `docs/links.md` describes these.
 * @typedef {object} SavedPage
 * @property {string} [address]
 * @property {string} [link]
 * @property {View} [view]
 * @property {string} [text]
 * @property {string} [problem]
 * @property {number} [caseIndex]
 * @property {"text" | "large" | "none"} [unread]
 */

/** Safari refuses more than a hundred changes of address in half a minute. */
const SAVE_MS = 350;
/** A grid with more cells than this is kept as text, apart from the rest of the page. */
const LARGE_CELLS = 1_000_000;

let saveTimer = 0;
/** The last puzzle that was too large for a link, and so is stored only once. @type {LoadedPuzzle | undefined} */
let savedPuzzle;
let trapped = false;
/** The refusal that stands while a text that stopped the module is kept unread. @type {Refusal | undefined} */
let unreadNotice;

const isLarge = () => !run.puzzle.fitsLink && run.puzzle.rows * run.puzzle.cols > LARGE_CELLS;

/** Whether the text might stop the module if a reload read it. */
const isSuspect = () => trapped || (unreadNotice !== undefined && input.refusal === unreadNotice);

/** Stores the text alone, without calling the module. */
function storeUnread() {
  const text = editableText();
  const whereElse = input.text === undefined ? "none" : "large";
  return store("page", { address: location.hash, text, unread: text === undefined ? whereElse : "text" });
}

/** Stores the page, and the address that it has, by which a reload knows that the two belong together. */
function storePage() {
  if (isSuspect()) return storeUnread();
  const view = currentView();
  const grid = isLarge() ? { view } : { link: run.puzzle.link(view) };
  const { caseIndex } = input;
  return store("page", { address: location.hash, ...grid, text: editableText(), problem: problem().id, caseIndex });
}

/** The text that was read, if that is just this grid: it need not be written out again. */
function largeText() {
  const { text, refusal } = input;
  return text && !refusal && run.puzzle.cases === 1 ? text : run.puzzle.text();
}

async function save() {
  const { puzzle } = run;
  replaceAddress(puzzle.fitsLink ? linkTo() : bareAddress());
  if (puzzle.fitsLink) {
    storePage();
    return;
  }
  if (savedPuzzle === puzzle) return;
  savedPuzzle = puzzle;
  let stored = storePage();
  if (stored && isLarge()) stored = await storeLarge(largeText());
  if (!stored) addNote(message("notKept"));
}

function saveSoon() {
  clearTimeout(saveTimer);
  if (trapped) return;
  if (mode.embedded) $("full-page", HTMLAnchorElement).href = linkTo();
  else if (!playback.playing) saveTimer = setTimeout(save, SAVE_MS);
}

/** Keeps the text, and sees to it that a reload does not walk into the same trap. */
export function saveAfterTrap() {
  trapped = true;
  clearTimeout(saveTimer);
  if (mode.embedded) return;
  replaceAddress(bareAddress());
  storeUnread();
  if (input.text !== undefined && editableText() === undefined) storeLarge(input.text);
}

/** @param {() => void} [done] */
function openFirstExample(done) {
  load(openExample(problem().id, 0), done);
}

/** A damaged link leaves its message, over a board to look at. @param {Refusal} refusal */
function openExampleUnder(refusal) {
  openFirstExample(() => refuse(refusal));
}

/** @param {string} text */
function restoreUnread(text) {
  const notice = { error: message("crashedBefore"), fixes: [{ label: message("readAgain"), problem: problem().id }] };
  unreadNotice = notice;
  openFirstExample(() => keepUnread(text, notice));
}

/** The grid comes first, so that there is a board even if the text as typed is not valid. @param {SavedPage} saved */
async function restoreSaved(saved) {
  if (saved.unread) {
    const text = saved.unread === "large" ? await recallLarge() : saved.text;
    return text ? restoreUnread(text) : openFirstExample();
  }
  const grid = saved.link ?? (await recallLarge());
  if (!grid) return openFirstExample();
  const problem = String(saved.problem);
  const restoreText = () => {
    if (input.refusal) return openExampleUnder(input.refusal);
    if (typeof saved.text !== "string" || saved.text === input.text) return;
    read(saved.text, { problem, caseIndex: Number(saved.caseIndex) || 0, view: currentView() });
  };
  read(grid, { problem, view: saved.view, done: restoreText });
}

/** Opens the address's link, or what was on the page last, or the first example. */
export function restore() {
  const saved = /** @type {SavedPage | null} */ (recall("page"));
  const isNewLink = addressHasLink() && location.hash !== saved?.address;
  if (isNewLink) read(location.href, { done: () => input.refusal && openExampleUnder(input.refusal) });
  else if (saved) restoreSaved(saved);
  else openFirstExample();
}

export function wireSession() {
  addEventListener("hashchange", () => {
    if (!addressHasLink()) return;
    remember();
    read(location.href);
  });
  addEventListener("pagehide", () => {
    if (run.puzzle && !mode.embedded) storePage();
  });
  on(["input", "step"], saveSoon);
}
