// Coming back to the same place: after a reload, by Back and Forward, and on a later visit.

import { readInput } from "../../pkg/api.js";
import { message } from "../i18n/i18n.js";
import { showAlert } from "../state/alert.js";
import { code, noteCodeKept, restoreCode, savedCode } from "../state/code.js";
import { draftsOf, withDraft } from "../state/drafts.js";
import { on } from "../state/events.js";
import { input } from "../state/input.js";
import { mode } from "../state/mode.js";
import { pauseFirstVisit, playback, playFirstVisit } from "../state/playback.js";
import { run } from "../state/run.js";
import { newId } from "../state/storage.js";
import { load, open, openDraft, startFrom, workspace, workspaceAfterTrap } from "../state/workspace.js";
import { addressHasLink, addressIsEmbed, bareAddress, linkTo, replaceAddress } from "./address.js";
import { $ } from "./dom.js";
import { leaveAnyProblem } from "./problems.js";
import { clearOutOldRecords, recallTab, saveLongTexts, saveTabNow } from "./saved-tabs.js";

/** @import { Message } from "../../pkg/api.js" */
/** @import { Workspace } from "../state/drafts.js" */
/** @import { LeftEntry, Tab } from "./saved-tabs.js" */

/** Safari refuses more than a hundred changes of address in half a minute. */
const SAVE_MS = 350;
const MOST_LEFT_ENTRIES = 10;

let saveTimer = 0;
/** The id of the history entry that the page is on. @type {string | undefined} */
let entry;
/** @type {LeftEntry[]} */
let left = [];
/** Once the module has stopped, this is all that is saved. @type {Workspace | undefined} */
let afterTrap;
/** The fragment, while it is a link to just what the page shows. @type {string | undefined} */
let address;
let isOpen = true;
let warnedOfLoss = false;

/** @returns {Tab} */
const tab = () => ({ workspace: afterTrap ?? workspace(), code: savedCode(), address, entry, left, isOpen });

/** An embed is somebody else's page, and stores nothing. */
const isSaved = () => Boolean(run.puzzle || afterTrap) && !mode.embedded;

function saveNow() {
  if (isSaved()) saveTabNow(tab());
}

/** Whether all of it will be there after a reload. */
async function saveWhole() {
  saveNow();
  const textsSaved = await saveLongTexts(tab());
  const saved = isSaved() && saveTabNow(tab()) && textsSaved;
  if (saved) await clearOutOldRecords();
  return saved;
}

async function save() {
  const { fitsLink } = run.puzzle;
  replaceAddress(fitsLink && !code.isAnyProblem ? linkTo() : bareAddress(), entry);
  address = location.hash;
  const isKept = await saveWhole();
  noteCodeKept(isKept);
  const isAtRisk = !isKept && !fitsLink;
  if (isAtRisk && !warnedOfLoss) showAlert(message("notKept"));
  warnedOfLoss = isAtRisk;
}

function saveSoon() {
  address = undefined;
  clearTimeout(saveTimer);
  if (afterTrap) return;
  if (mode.embedded) $("full-page", HTMLAnchorElement).href = linkTo();
  else saveTimer = setTimeout(save, SAVE_MS);
}

/** Keeps the text, and sees to it that a reload does not walk into the same trap. */
export function saveAfterTrap() {
  clearTimeout(saveTimer);
  afterTrap ??= workspaceAfterTrap();
  if (!isSaved()) return;
  replaceAddress(bareAddress(), entry);
  saveWhole();
}

/**
 * Notes what the entry that is being left showed, and returns what the new one showed, if the page has been on it.
 * @param {Workspace} present
 */
function changeEntry(present) {
  const [draft] = draftsOf(present);
  const others = left.filter(({ id }) => id !== entry).slice(-MOST_LEFT_ENTRIES);
  left = entry && draft ? [...others, { id: entry, problem: present.problem, draft }] : others;
  entry = history.state?.entry ?? newId();
  replaceAddress(location.href, entry);
  const arrivedAt = left.find(({ id }) => id === entry);
  left = left.filter((other) => other !== arrivedAt);
  return arrivedAt;
}

/** @param {(error: Message) => void} [failed] */
function openAddress(failed) {
  load(readInput(location.href, ""), "borrowed", { failed });
}

/** Back, Forward, or a link to this same page. */
function navigated() {
  clearTimeout(saveTimer);
  if (afterTrap) return location.reload();
  // Following a link that is already the address stays on the same entry.
  const earlier = history.state?.entry === entry ? undefined : changeEntry(workspace());
  saveNow();
  if (earlier || addressHasLink()) leaveAnyProblem();
  if (earlier) openDraft(earlier.draft, earlier.problem);
  else if (addressHasLink()) openAddress();
}

/** Opens what the page showed here before, or the address's link, or the newest draft, or the first example. */
export async function restore() {
  const saved = await recallTab();
  ({ entry, left } = saved);
  restoreCode(saved.code);
  const isReload = entry !== undefined && entry === history.state?.entry;
  const earlier = isReload ? undefined : changeEntry(saved.workspace);
  const isNewLink = !isReload && addressHasLink() && location.hash !== saved.address;
  addEventListener("popstate", navigated);
  if (earlier) return open(withDraft(saved.workspace, earlier.problem, earlier.draft));
  const isFirstVisit = !isReload && !addressHasLink() && Object.keys(saved.workspace.drafts).length === 0;
  // An embed is never stored, so its address is all there is to go by.
  if (!isNewLink && !addressIsEmbed()) return open(saved.workspace, isFirstVisit ? playFirstVisit : undefined);
  restoreCode({ programs: {}, ...saved.code, isAnyProblem: false });
  startFrom(saved.workspace);
  openAddress((error) => open(saved.workspace, () => showAlert(error)));
}

export function wireSession() {
  // If the address changed while a reload was under way, the old one would come back as if it were a new link.
  addEventListener("beforeunload", () => {
    clearTimeout(saveTimer);
    if (isSaved()) saveWhole();
  });
  addEventListener("pagehide", () => {
    isOpen = false;
    saveNow();
  });
  addEventListener("pageshow", () => {
    isOpen = true;
    saveNow();
  });
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", saveNow);
  on(["input"], () => {
    // A long text takes a while to write, so it does not wait. Typing and drawing do.
    if (input.arrived && isSaved()) saveLongTexts(tab());
    saveSoon();
  });
  // A text that is not valid leaves the board as it is, which would play on.
  on(["input"], () => input.refusal && pauseFirstVisit());
  on(["program", "output", "code panel", "tab"], saveSoon);
  on(["step"], () => playback.playing || saveSoon());
}
