// The page's own words. Everything about a problem is worded in Rust.

import { settings } from "../state/settings.js";

/** @import { Message } from "../../pkg/api.js" */
/** @import { Lang } from "../state/settings.js" */
/** @typedef {keyof typeof import("./en.js").en} Key */

/** @type {Record<string, Record<Key, string>>} */
const catalogs = {};
const thousands = new Intl.NumberFormat("en");

/** Await this before a language is used. @param {Lang} lang */
export async function loadLanguage(lang) {
  const module = lang === "ko" ? await import("./ko.js") : await import("./en.js");
  Object.assign(catalogs, module);
  return catalogs[lang];
}

/** @param {Key} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  return catalogs[settings.lang][key].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" && value > 9999 ? thousands.format(value) : String(value);
  });
}

/** A message that follows a switch of language. @param {Key} key @returns {Message} */
export function message(key) {
  return {
    get en() {
      return t(key);
    },
    get ko() {
      return t(key);
    },
  };
}

/** Fills in the words that the HTML names with `data-text`, `data-label` and `data-placeholder`. */
export function translatePage() {
  document.documentElement.lang = settings.lang;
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
