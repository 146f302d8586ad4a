// Gives the user something: on the clipboard, or as a file.

import { message, t } from "../i18n/i18n.js";
import { $, make, openDialog } from "../shell/dom.js";
import { showAlert } from "../state/alert.js";
import { EDITABLE_LENGTH, input } from "../state/input.js";

const FLASH_MS = 1200;

/** @param {string} name @param {Blob | string | Uint8Array} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Says something on a button for a moment. @param {HTMLElement} button @param {string} words */
export function flash(button, words) {
  const label = button.textContent;
  if (label === words) return;
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = words;
  setTimeout(() => {
    if (button.textContent === words) button.textContent = label;
    button.style.minWidth = "";
  }, FLASH_MS);
}

/** The way to copy that a page on plain http still has. Whether it worked. @param {string} text */
function copyByCommand(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    copied = true;
  };
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** @param {string} text */
function showSelected(text) {
  const box = $("copy-text-box", HTMLTextAreaElement);
  box.value = text;
  openDialog("copy-dialog");
  box.select();
}

/**
 * Copies a text, and says so on the button. Where that is denied, the text is shown selected, or saved if it is huge.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const copied = copyByCommand(text);
    if (!copied && text.length <= EDITABLE_LENGTH) return showSelected(text);
    if (!copied) {
      download("gridstep.txt", text);
      return flash(button, t("copyFailed"));
    }
  }
  flash(button, t("copied"));
}

/** For what comes from the board, which after an error is not what the text says. @param {string} text @param {HTMLElement} button */
export function copyUnlessStale(text, button) {
  if (input.refusal) showAlert(message("staleCopy"));
  else copy(text, button);
}
