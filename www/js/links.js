// Links: the Share dialog, the address bar, and coming back to the same place after a reload.

import { openExample } from "../pkg/api.js";
import { $, field, onClick, openDialog } from "./dom.js";
import { copy, download } from "./hand-over.js";
import { said } from "./i18n.js";
import { EDITABLE_LENGTH, produce, read, refuse, remember } from "./inputs.js";
import { autoplay } from "./player.js";
import { emit, on, problem, state } from "./state.js";
import { recall, recallLarge, store, storeLarge } from "./storage.js";

/** @import { View } from "./shapes.js" */

/** Safari refuses more than a hundred changes of address in half a minute. */
const SAVE_MS = 350;
let saving = 0;
/** A grid with more cells than this is kept as text, apart from the rest of the page. */
const LARGE_CELLS = 1_000_000;
/** @type {unknown} */
let savedSheet;

const isLarge = () => !state.sheet.fitsLink && state.sheet.rows * state.sheet.cols > LARGE_CELLS;

export const isLocal = () => /^(localhost|127\..*|\[::1\]|.*\.localhost)$/.test(location.hostname);

/** @param {Partial<View>} changes */
function fragment(changes = {}) {
  const { algorithm, rival, choice, step, embed = false, repeat } = { ...state.view, ...changes };
  const placement = choice.placement && Int16Array.from(choice.placement);
  return state.sheet.link(
    algorithm,
    rival,
    choice.search,
    placement,
    step,
    embed,
    Uint32Array.from(repeat ? [repeat.from, repeat.to] : []),
  );
}

/** The address of the present view, with some changes. @param {Partial<View>} [changes] */
export function address(changes) {
  return `${location.href.split("#")[0]}#${fragment({ embed: false, repeat: undefined, ...changes })}`;
}

/** Stores the page, and the address that it has, by which a reload knows that the two belong together. */
function keep() {
  const { source, sheet, caseIndex, view } = state;
  const text = typeof source === "string" && source.length <= EDITABLE_LENGTH ? source : undefined;
  const grid = isLarge() ? { view } : { link: fragment() };
  return store("page", { address: location.hash, ...grid, text, problem: sheet.problem, caseIndex });
}

async function save() {
  const { sheet, source, refusal } = state;
  try {
    history.replaceState(null, "", sheet.fitsLink ? address() : location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not change its address.
  }
  if (sheet.fitsLink) keep();
  if (sheet.fitsLink || savedSheet === sheet) return;
  savedSheet = sheet;
  if (keep() && (!isLarge() || (await storeLarge(source && !refusal && sheet.cases === 1 ? source : sheet.text()))))
    return;
  state.notes.push(said("notKept"));
  emit("source");
}

function saveSoon() {
  clearTimeout(saving);
  if (state.view.embed) $("full-page", HTMLAnchorElement).href = address();
  else if (!state.playing) saving = setTimeout(save, SAVE_MS);
}

/** Opens the address's link, or what was on the page last, or the first example. */
export async function restore() {
  const saved = recall("page");
  const hash = location.hash.includes("gridstep") ? location.hash : "";
  const own = saved && (!hash || hash === saved.address);
  const grid = own ? (saved.link ?? (await recallLarge())) : hash && location.href;
  if (!grid) return produce(openExample(problem().id, 0));
  const done = () => {
    const { refusal } = state;
    if (refusal) {
      // A damaged link leaves its message, over a board to look at.
      produce(openExample(problem().id, 0), () => refuse(refusal));
    } else if (own && typeof saved.text === "string" && saved.text !== state.source) {
      read(saved.text, { problem: String(saved.problem), caseIndex: Number(saved.caseIndex) || 0, view: state.view });
    }
  };
  read(grid, own ? { problem: String(saved.problem), view: saved.view, done } : { done });
}

function openShare() {
  const { fitsLink } = state.sheet;
  $("share-link").hidden = !fitsLink;
  $("share-file").hidden = fitsLink;
  $("loopback").hidden = !isLocal();
  field("link").value = fitsLink ? address() : "";
  openDialog("share-dialog");
  field("link").select();
}

export function wireLinks() {
  onClick("share", openShare);
  onClick("copy-link", (pressed) => copy(field("link").value, pressed));
  onClick("save-input", () =>
    download(`${state.sheet.problem}-${state.sheet.rows}x${state.sheet.cols}.txt`, state.sheet.text()),
  );
  addEventListener("hashchange", () => {
    if (!location.hash.includes("gridstep")) return;
    remember();
    read(location.href);
  });
  addEventListener("pagehide", () => state.sheet && !state.view.embed && keep());
  on(["source", "step"], saveSoon);
  on(["films"], autoplay);
}
