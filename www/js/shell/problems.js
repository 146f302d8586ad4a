// The problems' tabs, and what the page says about the one on the board.

import { fetchPanel } from "../code/opener.js";
import { t } from "../i18n/i18n.js";
import { code, currentProblem, openCodePanel, setAnyProblem } from "../state/code.js";
import { on, together } from "../state/events.js";
import { input } from "../state/input.js";
import { pause } from "../state/playback.js";
import { problem } from "../state/run.js";
import { settings } from "../state/settings.js";
import { stopWatching } from "../state/view.js";
import { switchProblem } from "../state/workspace.js";
import { $, button, onClick } from "./dom.js";

export const tabName = () => (code.isAnyProblem ? t("anyProblem") : problem().name);

function showTabs() {
  for (const [index, { id, name }] of settings.problems.entries()) {
    const tab = $("problems").children[index];
    tab.textContent = name;
    tab.ariaCurrent = String(id === currentProblem());
  }
  $("any-problem").ariaCurrent = String(code.isAnyProblem);
  document.body.classList.toggle("any", code.isAnyProblem);
  document.title = `${tabName()} · gridstep`;
}

function showProblem() {
  const current = problem();
  $("question").textContent = code.isAnyProblem ? t("anyQuestion") : current.question;
  $("share").hidden = code.isAnyProblem;
  $("rules").textContent = current.rules;
  $("idea").textContent = current.idea;
  $("state-problem").textContent = t("inFull", { number: String(current.number) });
  for (const label of document.querySelectorAll(".ranged")) label.toggleAttribute("hidden", !current.hasRange);
}

export function leaveAnyProblem() {
  if (!code.isAnyProblem) return;
  together(() => {
    setAnyProblem(false);
    stopWatching();
  });
}

/** The tab that was pressed last, since the one for any problem has to be fetched first. */
let wanted = "";

/** @param {string} id */
function goToProblem(id) {
  wanted = id;
  const isBack = code.isAnyProblem && id === input.problem;
  leaveAnyProblem();
  if (!isBack) switchProblem(id);
}

async function goToAnyProblem() {
  wanted = "";
  if (!(await fetchPanel()) || wanted) return;
  together(() => {
    if (!code.isAnyProblem) stopWatching();
    pause();
    setAnyProblem(true);
    openCodePanel();
  });
}

export function wireProblems() {
  $("problems").prepend(...settings.problems.map(({ id, name }) => button(name, () => goToProblem(id))));
  onClick("any-problem", goToAnyProblem);
  for (const show of [showTabs, showProblem]) on(["puzzle", "tab", "locale"], show);
}
