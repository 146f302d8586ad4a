// The algorithm's live data: its queue, stack or ranking.

import { reveal } from "../board/boards.js";
import { t } from "../i18n/i18n.js";
import { $, ensureChildren, make, toned, write } from "../shell/dom.js";
import { marks, pointAt } from "../state/marks.js";
import { watch } from "../state/view.js";
import { pushUndoStep } from "../state/workspace.js";

/** @import { Entry, Panel } from "../../pkg/api.js" */

const blankPanel = () => make("div", {}, make("h2"), make("ul"), make("span", { className: "hint" }));
const blankEntry = () => make("li", {}, make("button", { type: "button" }));

/** @param {number[]} placement */
function playPlacement(placement) {
  pushUndoStep();
  watch({ search: false, placement });
}

/** @param {HTMLElement} chip @param {Entry} entry */
function showEntry(chip, { text, tone, cell, placement }) {
  toned(chip, tone);
  write(chip, text);
  const enter = () => {
    if (marks.pointed !== cell) pointAt(cell);
  };
  const leave = () => pointAt(undefined);
  const press = () => {
    if (placement) playPlacement(placement);
    else if (cell) reveal(cell);
  };
  Object.assign(chip, { onclick: press, onpointermove: enter, onfocus: enter, onpointerleave: leave, onblur: leave });
  if (chip.matches(":focus-visible")) pointAt(cell);
}

/** @param {Panel} panel */
function remarkOn({ entries, more }) {
  if (more > 0) return t("more", { n: more });
  return entries.length === 0 ? t("empty") : "";
}

/** @param {HTMLElement} element @param {Panel} panel */
function showPanel(element, panel) {
  const [heading, list, remark] = element.children;
  write(heading, panel.title);
  const items = ensureChildren(list, panel.entries.length, blankEntry);
  for (const [index, item] of items.entries()) {
    showEntry(/** @type {HTMLElement} */ (item.firstChild), panel.entries[index]);
  }
  write(remark, remarkOn(panel));
}

/** @param {Panel[]} panels */
export function showPanels(panels) {
  const elements = ensureChildren($("panels"), panels.length, blankPanel);
  for (const [index, element] of elements.entries()) showPanel(element, panels[index]);
}
