// The text box, the chooser of cases, and undo.

import { copy } from "../export/download.js";
import { t } from "../i18n/i18n.js";
import { $, fillSelect, onClick, select } from "../shell/dom.js";
import { on } from "../state/events.js";
import { canRedo, canUndo, chooseCase, editableText, input, read, redo, remember, undo } from "../state/input.js";
import { run } from "../state/run.js";

const LISTED_CASES = 2000;
export const box = $("input", HTMLTextAreaElement);

/** Whether the box has been typed in since anything else changed it: such a spell is one undo step. */
let typing = false;
/** Whether the text in the box is the user's own work, rather than an example or an earlier paste. */
export let edited = false;
/** True while the effect of a single key is being read. */
export let readingKey = false;

function placeholder() {
  if (editableText() !== undefined) return t("inputHint");
  if (input.refusal) return t("largeInput");
  return `${run.puzzle.rows}×${run.puzzle.cols}\n${t("largeInput")}`;
}

function showText() {
  const text = editableText() ?? "";
  if (box.value !== text) {
    box.value = text;
    typing = false;
    edited = false;
  }
  box.placeholder = placeholder();
  $("undo", HTMLButtonElement).disabled = !canUndo();
  $("redo", HTMLButtonElement).disabled = !canRedo();
}

function showCases() {
  const count = run.puzzle.cases;
  const options = Array.from({ length: Math.min(count, LISTED_CASES) }, (_, index) => ({
    id: String(index),
    name: t("caseOf", { index: index + 1, count }),
  }));
  fillSelect("cases", options, String(input.caseIndex));
  $("case-chooser").hidden = count < 2;
}

/** @param {Event} event */
function isSingleKey(event) {
  if (!(event instanceof InputEvent)) return false;
  return /^(delete|history|insert(Text|Line|Comp))/.test(event.inputType) && (event.data?.length ?? 0) < 3;
}

/** @param {Event} event */
function typed(event) {
  if (!typing) remember();
  typing = true;
  edited = true;
  readingKey = isSingleKey(event);
  read(box.value);
  readingKey = false;
}

export function wireTextbox() {
  box.addEventListener("input", typed);
  box.addEventListener("blur", () => {
    typing = false;
  });
  select("cases").addEventListener("change", () => chooseCase(Number(select("cases").value)));
  onClick("copy-input", (pressed) => copy(run.puzzle.text(), pressed));
  onClick("undo", undo);
  onClick("redo", redo);
  on(["input", "locale"], showText);
  on(["puzzle", "locale"], showCases);
}
