// The menu of examples and earlier drafts, and the button that leads back from them to the user's own grid.

import { t } from "../i18n/i18n.js";
import { $, make, onClick, select } from "../shell/dom.js";
import { on } from "../state/events.js";
import { problem } from "../state/run.js";
import { settings } from "../state/settings.js";
import { backToOwnDraft, loadExample, openDraft, otherDrafts } from "../state/workspace.js";

/** @import { Draft } from "../state/drafts.js" */

const EARLIER = "earlier-";
/** How much of its text tells a draft from the others. */
const OPENING_LENGTH = 20;

/** The example on the board, if that is what it shows. */
let shown = "";

/** @param {Draft} draft @param {number} index */
function earlierOption({ text, size, changedAt }, index) {
  const time = new Date(changedAt).toLocaleString(settings.lang, { dateStyle: "short", timeStyle: "medium" });
  const opening = typeof text === "string" ? text.trim().slice(0, OPENING_LENGTH).replaceAll("\n", "/") : "";
  const parts = [size ?? t("notValid"), opening, time].filter(Boolean);
  return new Option(parts.join(" · "), EARLIER + index);
}

function showMenu() {
  const menu = select("examples");
  const examples = problem().examples.map((name, index) => new Option(name, String(index)));
  const { earlier, displaced } = otherDrafts();
  menu.replaceChildren(new Option(t("examples"), ""), ...examples);
  if (earlier.length > 0) menu.append(make("optgroup", { label: t("earlierGrids") }, ...earlier.map(earlierOption)));
  menu.value = shown;
  $("my-grid").hidden = !displaced;
}

function chosen() {
  const { value } = select("examples");
  if (value.startsWith(EARLIER)) return openDraft(otherDrafts().earlier[Number(value.slice(EARLIER.length))]);
  if (!value) return;
  loadExample(Number(value), () => {
    shown = value;
    select("examples").value = value;
  });
}

export function wireExamples() {
  select("examples").addEventListener("change", chosen);
  onClick("my-grid", backToOwnDraft);
  on(["input"], () => {
    shown = "";
  });
  on(["input", "locale"], showMenu);
}
