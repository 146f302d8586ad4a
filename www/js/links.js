// Links: the Share dialog, the address bar, and coming back to the same place after a reload.

import { openExample } from "../pkg/engine.js";
import { $, field, onClick, openDialog } from "./dom.js";
import { copy, download } from "./hand-over.js";
import { said } from "./i18n.js";
import { EDITABLE_LENGTH, produce, read, refuse, remember } from "./inputs.js";
import { autoplay } from "./player.js";
import { emit, on, problem, state } from "./state.js";
import { recall, store } from "./storage.js";

/** @import { View } from "./shapes.js" */

/** Safari refuses more than a hundred changes of address in half a minute. */
const SAVE_MS = 350;
let saving = 0;
/** The sheet last saved, when it is one that is slow to save. @type {unknown} */
let savedLarge;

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
  const { source, sheet, caseIndex } = state;
  const text = typeof source === "string" && source.length <= EDITABLE_LENGTH ? source : undefined;
  return store("page", { address: location.hash, link: fragment(), text, problem: sheet.problem, caseIndex });
}

function save() {
  const { sheet } = state;
  try {
    history.replaceState(null, "", sheet.fitsLink ? address() : location.href.split("#")[0]);
  } catch {
    // A sandboxed frame may not change its address.
  }
  if (savedLarge === sheet) return;
  savedLarge = sheet.fitsLink ? undefined : sheet;
  if (keep() || sheet.fitsLink) return;
  state.notes.push(said("notKept"));
  emit("source");
}

function saveSoon() {
  clearTimeout(saving);
  if (state.view.embed) $("full-page", HTMLAnchorElement).href = address();
  else if (!state.playing) saving = setTimeout(save, SAVE_MS);
}

/** Opens the address's link, or what was on the page last, or the first example. */
export function restore() {
  const saved = recall("page");
  const hash = location.hash.includes("gridstep") ? location.hash : "";
  const own = typeof saved?.link === "string" && (!hash || hash === saved.address);
  if (!own && !hash) return produce(openExample(problem().id, 0));
  read(own ? saved.link : location.href, {
    done() {
      const { refusal } = state;
      if (refusal) {
        // A damaged link leaves its message, over a board to look at.
        produce(openExample(problem().id, 0), () => refuse(refusal));
      } else if (own && typeof saved.text === "string" && saved.text !== state.source) {
        read(saved.text, { problem: String(saved.problem), caseIndex: Number(saved.caseIndex) || 0, view: state.view });
      }
    },
  });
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
