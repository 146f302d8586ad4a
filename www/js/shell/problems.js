// The problems' tabs, and what the page says about the one on the board.

import { t } from "../i18n/i18n.js";
import { on } from "../state/events.js";
import { problem } from "../state/run.js";
import { settings } from "../state/settings.js";
import { switchProblem } from "../state/workspace.js";
import { $, button } from "./dom.js";

function showProblem() {
  const current = problem();
  for (const [index, { id, name }] of settings.problems.entries()) {
    const tab = $("problems").children[index];
    tab.textContent = name;
    tab.ariaCurrent = String(id === current.id);
  }
  document.title = `${current.name} · gridstep`;
  $("question").textContent = current.question;
  $("rules").textContent = current.rules;
  $("idea").textContent = current.idea;
  $("state-problem").textContent = t("inFull", { number: String(current.number) });
  for (const label of document.querySelectorAll(".ranged")) label.toggleAttribute("hidden", !current.hasRange);
}

export function wireProblems() {
  const tabs = settings.problems.map(({ id, name }) => button(name, () => switchProblem(id)));
  $("problems").append(...tabs);
  on(["puzzle", "locale"], showProblem);
}
