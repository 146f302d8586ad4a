// In a comparison, the start of each algorithm's main list stands under its board.

import { frames } from "../board/boards.js";
import { $, ensureChildren, make, toned, write } from "../shell/dom.js";
import { on } from "../state/events.js";

/** @import { Panel } from "../../pkg/api.js" */

const SHOWN_ENTRIES = 4;

/** The first of those that keep the most room. @param {Panel[]} panels */
function mainPanel(panels) {
  const room = (/** @type {Panel} */ panel) => panel.columns * panel.rows;
  return panels.toSorted((one, other) => room(other) - room(one)).at(0);
}

/** @param {HTMLElement} element @param {Panel | undefined} panel */
function showList(element, panel) {
  const entries = panel?.entries.slice(0, SHOWN_ENTRIES) ?? [];
  const [title, ...chips] = ensureChildren(element, 1 + entries.length, () => make("span"));
  write(title, panel?.title ?? "");
  for (const [index, chip] of chips.entries()) write(toned(chip, entries[index].tone), entries[index].text);
}

function showLists() {
  if (frames.length < 2) return;
  showList($("board-data"), mainPanel(frames[0].panels));
  showList($("rival-data"), mainPanel(frames[1].panels));
}

export function wireSideBySide() {
  on(["frames"], showLists);
}
