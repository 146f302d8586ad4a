// Pastes, drops and files.

import { isWholeInput, refuseSize } from "../../pkg/api.js";
import { message } from "../i18n/i18n.js";
import { field, takesText } from "../shell/dom.js";
import { textOf } from "../shell/files.js";
import { showAlert } from "../state/alert.js";
import { code } from "../state/code.js";
import { EDITABLE_LENGTH, input } from "../state/input.js";
import { mode } from "../state/mode.js";
import { isLink, isOwn, replaceWith } from "../state/workspace.js";
import { looksLikeProgram } from "./program-text.js";
import { box, insertAtSelection } from "./textbox.js";

/** @param {File} file */
async function openFile(file) {
  const tooLarge = refuseSize(file.size);
  if (tooLarge) return showAlert(tooLarge.error);
  const text = await textOf(file).catch(() => undefined);
  if (text === undefined) showAlert(message("unreadable"));
  else replaceWith(text);
}

/** @param {string} text */
const linesOf = (text) => text.trim().split(/\r?\n/);

/** Somebody who clicks on an example and pastes means their grid, valid or not, unless it is more rows for it. @param {string} text */
function isInPlaceOfExample(text) {
  const lines = linesOf(text);
  const areMoreRows = lines[0].length === linesOf(box.value).at(-1)?.length && lines[0].length === lines[1]?.length;
  return !isOwn() && box.selectionStart === box.selectionEnd && lines.length > 1 && !areMoreRows;
}

/** @param {string} text */
function isWholeNewInput(text) {
  if (text.length > EDITABLE_LENGTH || isLink(text) || looksLikeProgram(text)) return true;
  return isWholeInput(text, input.problem) || isInPlaceOfExample(text);
}

/** Whether the user can see what a paste or a drop there would change. @param {EventTarget | null} target */
const isForTheGrid = (target) =>
  !mode.embedded && !code.isAnyProblem && !takesText(target) && !document.querySelector("dialog[open]");

/** @param {ClipboardEvent} event */
function pasted(event) {
  const inBox = event.target === box;
  if (!inBox && !isForTheGrid(event.target)) return;
  event.preventDefault();
  const text = event.clipboardData?.getData("text/plain");
  const file = event.clipboardData?.files[0];
  if (!text) return file && openFile(file);
  if (inBox && !isWholeNewInput(text)) insertAtSelection(text);
  else replaceWith(text);
}

/** @param {DragEvent} event */
function dropped(event) {
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text/plain") ?? "";
  if (event.defaultPrevented || code.isAnyProblem) return;
  const isWholeForBox = event.target === box && isWholeNewInput(text);
  if (!file && !isWholeForBox && !isForTheGrid(event.target)) return;
  event.preventDefault();
  if (file) openFile(file);
  else if (text) replaceWith(text);
}

function fileChosen() {
  const file = field("file").files?.[0];
  // Otherwise choosing the same file again would be no change.
  field("file").value = "";
  if (file) openFile(file);
}

export function wirePasteAndFiles() {
  document.addEventListener("paste", pasted);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", dropped);
  field("file").addEventListener("change", fileChosen);
}
