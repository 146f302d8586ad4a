// Under the text box: what is wrong with the input and how to mend it, or what the reader noticed.

import { $, button } from "../shell/dom.js";
import { on } from "../state/events.js";
import { applyFix, input } from "../state/input.js";
import { run } from "../state/run.js";
import { settings } from "../state/settings.js";
import { box, readingKey } from "./textbox.js";

/** @import { Fix, Refusal } from "../../pkg/api.js" */

/** @type {Refusal | undefined} */
let shownRefusal;

function selectFault() {
  const span = input.refusal?.span;
  if (!span || !box.value) return;
  box.focus({ preventScroll: true });
  box.setSelectionRange(span.start, span.end);
  const linesBefore = box.value.slice(0, span.start).split("\n");
  const column = linesBefore[linesBefore.length - 1].length;
  const { lineHeight, fontSize } = getComputedStyle(box);
  const characterWidth = 0.6 * Number.parseFloat(fontSize);
  box.scrollTop = (linesBefore.length - 3) * Number.parseFloat(lineHeight);
  box.scrollLeft = (column - 12) * characterWidth;
}

/** @param {Fix} fix */
function fixButton(fix) {
  return button(fix.label[settings.lang], () => {
    // The button is about to go, so the focus moves on first.
    $("board").focus();
    applyFix(fix);
  });
}

function showNotice() {
  const { refusal } = input;
  const messages = refusal ? [refusal.error] : run.notes;
  const text = messages.map((message) => message[settings.lang]).join("\n");
  const isBlank = input.text !== undefined && !/\S/.test(input.text);
  const isError = Boolean(refusal) && !isBlank;
  if ($("message").textContent !== text) $("message").textContent = text;
  $("notice").hidden = !text;
  $("notice").role = refusal ? "alert" : "status";
  $("notice").classList.toggle("error", isError);
  box.ariaInvalid = String(isError);
  $("fixes").replaceChildren(...(refusal?.fixes ?? []).map(fixButton));
  $("result").classList.toggle("stale", Boolean(refusal));
  // Selecting the fault after a key would make the next key overwrite it.
  if (refusal && refusal !== shownRefusal && !readingKey) {
    selectFault();
    $("notice").scrollIntoView({ block: "nearest" });
  }
  shownRefusal = refusal;
}

export function wireNotice() {
  $("message").addEventListener("click", selectFault);
  on(["input", "notes", "locale"], showNotice);
}
