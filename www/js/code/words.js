// The words of My code, which are fetched with it.

import { settings } from "../state/settings.js";
import { en } from "./words/en.js";
import { ko } from "./words/ko.js";

/** @import { Message } from "../../pkg/api.js" */
/** @typedef {keyof typeof en} Word */
/** @typedef {Record<string, string | number>} Values */

/** @param {string} template @param {Values} values */
const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));

/** In every language, so that it can follow a switch. @param {Word} word @param {Values} values @returns {Message} */
export const phrase = (word, values = {}) => ({ en: fill(en[word], values), ko: fill(ko[word], values) });

/** @param {Word} word @param {Values} [values] */
export const say = (word, values) => phrase(word, values)[settings.lang];

/** Fills in the words that the HTML names with `data-word` and `data-name-word`. */
export function translatePanel() {
  for (const element of document.querySelectorAll("[data-word], [data-name-word]")) {
    const { word, nameWord } = /** @type {Record<string, Word>} */ (/** @type {HTMLElement} */ (element).dataset);
    if (word) element.textContent = say(word);
    if (nameWord) element.setAttribute("aria-label", say(nameWord));
  }
}
