// The page's own words. Everything about a problem is worded in Rust.

import { en } from "./en.js";
import { ko } from "./ko.js";
import { state } from "./state.js";

/** @typedef {keyof typeof en} Key */

const catalogs = { en, ko };

/** @param {Key} key @param {Record<string, string | number>} values */
export function t(key, values = {}, lang = state.lang) {
  return catalogs[lang][key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" && value > 9999 ? value.toLocaleString("en") : String(value);
  });
}

/** @param {Key} key @param {Record<string, string | number>} [values] */
export function said(key, values) {
  return { en: t(key, values, "en"), ko: t(key, values, "ko") };
}

/** Fills in the words that the HTML names with `data-text`, `data-label` and `data-placeholder`. */
export function translatePage() {
  document.documentElement.lang = state.lang;
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label, placeholder } = /** @type {Record<string, Key>} */ (
      /** @type {HTMLElement} */ (element).dataset
    );
    if (text) element.textContent = t(text);
    if (label) element.setAttribute("aria-label", t(label));
    if (label && element.matches("button")) element.setAttribute("title", t(label));
    if (placeholder) element.setAttribute("placeholder", t(placeholder));
  }
}
