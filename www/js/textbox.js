// The text box, files and pastes, and the message under them.

import { $, button, field, fillSelect, onClick, select, takesText } from "./dom.js";
import { copy } from "./hand-over.js";
import { t } from "./i18n.js";
import {
  applyFix,
  chooseCase,
  EDITABLE_LENGTH,
  history,
  read,
  readFile,
  remember,
  replaceWith,
  travel,
} from "./inputs.js";
import { on, state } from "./state.js";

/** @import { Fix, Refused } from "./shapes.js" */

const LISTED_CASES = 2000;
const box = $("input", HTMLTextAreaElement);

/** Whether the box has been typed in since anything else changed it: such a spell is one undo step. */
let typing = false;
/** Whether the text in the box is the user's own work, rather than an example or an earlier paste. */
let edited = false;
/** While a key's effect is read, selecting the fault would make the next key overwrite it. */
let keyed = false;
/** @type {Refused | undefined} */
let selected;

function showText() {
  const { source, sheet } = state;
  const fits = typeof source === "string" && source.length <= EDITABLE_LENGTH;
  const text = fits ? source : "";
  if (box.value !== text) {
    box.value = text;
    typing = edited = false;
  }
  box.placeholder = fits ? t("inputHint") : `${state.refusal ? "" : `${sheet.rows}×${sheet.cols}\n`}${t("largeInput")}`;
  $("undo", HTMLButtonElement).disabled = history.past.length === 0;
  $("redo", HTMLButtonElement).disabled = history.future.length === 0;
}

function selectFault() {
  const span = state.refusal?.span;
  if (!span || !box.value) return;
  box.focus({ preventScroll: true });
  box.setSelectionRange(span.start, span.end);
  const lines = box.value.slice(0, span.start).split("\n");
  const { lineHeight, fontSize } = getComputedStyle(box);
  box.scrollTop = (lines.length - 3) * Number.parseFloat(lineHeight);
  box.scrollLeft = (lines[lines.length - 1].length - 12) * 0.6 * Number.parseFloat(fontSize);
}

/** The button is about to go, so the focus moves on first. @param {Fix} fix */
function mend(fix) {
  $("board").focus();
  applyFix(fix);
}

function showMessage() {
  const { refusal, notes, lang } = state;
  const blank = typeof state.source === "string" && !/\S/.test(state.source);
  const text = (refusal ? [refusal.error] : notes).map((said) => said[lang]).join("\n");
  if ($("message").textContent !== text) $("message").textContent = text;
  $("notice").hidden = !text;
  $("notice").role = refusal ? "alert" : "status";
  $("notice").classList.toggle("error", Boolean(refusal) && !blank);
  box.ariaInvalid = String(Boolean(refusal) && !blank);
  $("fixes").replaceChildren(...(refusal?.fixes ?? []).map((fix) => button(fix.label[lang], () => mend(fix))));
  $("result").classList.toggle("stale", Boolean(refusal));
  if (refusal && refusal !== selected && !keyed) {
    selectFault();
    $("notice").scrollIntoView({ block: "nearest" });
  }
  selected = refusal;
}

function showCases() {
  const count = state.sheet.cases;
  const option = (/** @type {unknown} */ _, /** @type {number} */ index) => ({
    id: String(index),
    name: t("caseOf", { index: index + 1, count }),
  });
  fillSelect("cases", Array.from({ length: Math.min(count, LISTED_CASES) }, option), String(state.caseIndex));
  $("case-chooser").hidden = count < 2;
}

/** @param {Event} event */
function typed(event) {
  if (!typing) remember();
  typing = edited = true;
  const { inputType = "", data = "" } = event instanceof InputEvent ? event : {};
  keyed = /^(delete|history|insert(Text|Line|Comp))/.test(inputType) && (data?.length ?? 0) < 3;
  read(box.value);
  keyed = false;
}

/** @param {ClipboardEvent} event */
function pasted(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = event.clipboardData?.files[0];
  // Only a fragment, or a paste into the user's own text, goes in at the caret. Anything else is a new input.
  const fragment = text.length < 10 && !text.trim().includes("\n");
  const ordinary = (fragment || edited) && text.length <= EDITABLE_LENGTH && !text.includes("#gridstep=");
  if (event.target === box ? ordinary && text : takesText(event.target)) return;
  event.preventDefault();
  if (text) replaceWith(text);
  else if (file) readFile(file);
}

/** @param {DragEvent} event */
function dropped(event) {
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text/plain");
  if (!file && takesText(event.target)) return;
  event.preventDefault();
  if (file) readFile(file);
  else if (text) replaceWith(text);
}

export function wireTextbox() {
  box.addEventListener("input", typed);
  box.addEventListener("blur", () => {
    typing = false;
  });
  document.addEventListener("paste", pasted);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", dropped);
  field("file").addEventListener("change", () => {
    const file = field("file").files?.[0];
    field("file").value = "";
    if (file) readFile(file);
  });
  select("cases").addEventListener("change", () => chooseCase(Number(select("cases").value)));
  $("message").addEventListener("click", selectFault);
  onClick("copy-input", (pressed) => copy(new TextDecoder().decode(state.sheet.text()), pressed));
  onClick("undo", () => travel("past"));
  onClick("redo", () => travel("future"));
  on(["source", "voice"], showText);
  on(["source", "films", "voice"], showMessage);
  on(["sheet", "voice"], showCases);
}
