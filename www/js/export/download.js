// Gives the user something: on the clipboard, or as a file.

import { t } from "../i18n/i18n.js";
import { make } from "../shell/dom.js";

/** @param {string} name @param {Blob | string | Uint8Array} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copies a text, and says so on the button. Where the clipboard is denied, it becomes a file.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  let outcome = t("copied");
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    download("gridstep.txt", text);
    outcome = t("copyFailed");
  }
  const label = button.textContent;
  if (label === outcome) return;
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = outcome;
  setTimeout(() => {
    if (button.textContent === outcome) button.textContent = label;
    button.style.minWidth = "";
  }, 1200);
}
