// Pastes, drops and files.

import { refuseSize } from "../../pkg/api.js";
import { message } from "../i18n/i18n.js";
import { field, takesText } from "../shell/dom.js";
import { textOf } from "../shell/files.js";
import { EDITABLE_LENGTH, refuse, replaceWith } from "../state/input.js";
import { box, edited } from "./textbox.js";

/** @param {File} file */
async function openFile(file) {
  const tooLarge = refuseSize(file.size);
  if (tooLarge) return refuse(tooLarge);
  const text = await textOf(file).catch(() => undefined);
  if (text === undefined) refuse({ error: message("unreadable"), fixes: [] });
  else replaceWith(text);
}

/** Only a fragment, or a paste into the user's own text, goes in at the caret. @param {string} text */
function goesAtCaret(text) {
  if (!text || text.length > EDITABLE_LENGTH || text.includes("#gridstep=")) return false;
  const isFragment = text.length < 10 && !text.trim().includes("\n");
  return isFragment || edited;
}

/** @param {ClipboardEvent} event */
function pasted(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = event.clipboardData?.files[0];
  const leftToBrowser = event.target === box ? goesAtCaret(text) : takesText(event.target);
  if (leftToBrowser) return;
  event.preventDefault();
  if (text) replaceWith(text);
  else if (file) openFile(file);
}

/** @param {DragEvent} event */
function dropped(event) {
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text/plain");
  if (!file && takesText(event.target)) return;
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
