// "Check my output". It wires itself, when it is first unfolded.

import { reveal, revealBoard } from "../board/boards.js";
import { t } from "../i18n/i18n.js";
import { $, button, make } from "../shell/dom.js";
import { on } from "../state/events.js";
import { EDITABLE_LENGTH, input } from "../state/input.js";
import { clearWrongCells, markWrongCells } from "../state/marks.js";
import { problem, run } from "../state/run.js";
import { TaskRunner } from "../state/tasks.js";
import { askWhy, useAlgorithms, watch } from "../state/view.js";

/** @import { Report, Suspect, WrongCell } from "../../pkg/api.js" */

const box = $("output", HTMLTextAreaElement);
const report = $("report");
const runner = new TaskRunner();
/** An output that is too large for the box. */
let largeOutput = "";
/** Whether the grid has changed since the output was put in. */
let stale = false;

/** A mistake's step is one of the default algorithm's. @param {Suspect} suspect */
function goToMistake({ choice, step }) {
  const { id } = problem().algorithms[0];
  if (run.algorithm === id && !run.rival) watch(choice, step);
  else useAlgorithms(id, undefined, { choice, step });
}

/** @param {WrongCell} wrong */
function wrongCellItem({ cell, text }) {
  const explain = () => {
    revealBoard();
    reveal(cell);
    askWhy(cell);
  };
  return make("li", {}, button(text, explain, "quiet"));
}

/** @param {Report} result */
function showReport({ right, verdict, cells, suspects }) {
  report.className = right ? "right" : "error";
  report.replaceChildren(make("p", {}, verdict));
  for (const suspect of suspects) {
    report.append(make("p", {}, make("strong", {}, suspect.text)));
    const see = () => {
      goToMistake(suspect);
      revealBoard();
    };
    report.append(button(t("seeParting"), see));
  }
  if (cells.length > 0) report.append(make("ul", {}, ...cells.map(wrongCellItem)));
}

/** @param {{ jump: boolean }} options whether to go to where the first suspect goes wrong */
function check({ jump }) {
  const output = largeOutput || box.value;
  runner.cancel();
  clearWrongCells();
  report.replaceChildren();
  report.className = "";
  box.placeholder = t(largeOutput ? "largeInput" : "output");
  // Folding the panel away takes its marks off the board.
  if (!$("checker", HTMLDetailsElement).open || !/\S/.test(output)) return;
  if (input.refusal) {
    report.append(make("p", {}, t("staleCheck")));
    return;
  }
  if (stale) {
    report.append(make("p", {}, t("staleOutput")));
    report.append(button(t("checkAgain"), () => setOutput(output)));
    return;
  }
  const task = markWrongCells(output);
  if (!task) return;
  runner.run(task, (result) => {
    showReport(result);
    if (jump && result.suspects[0]) goToMistake(result.suspects[0]);
  });
}

/** @param {string} text */
function setOutput(text) {
  largeOutput = text.length > EDITABLE_LENGTH ? text : "";
  if (largeOutput) box.value = "";
  stale = false;
  check({ jump: true });
}

function showHuntCommands() {
  $("hunt-commands").textContent = [
    "rustup target add wasm32-unknown-unknown",
    "cargo install --locked --path .",
    `gridstep hunt ${problem().id} -- python3 mine.py`,
  ].join("\n");
}

box.addEventListener("input", () => setOutput(box.value));
box.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= EDITABLE_LENGTH) return;
  event.preventDefault();
  setOutput(text);
});
$("checker").addEventListener("toggle", () => check({ jump: false }));
on(["puzzle"], () => {
  stale = true;
  showHuntCommands();
});
on(["input", "recordings", "locale"], () => check({ jump: false }));
showHuntCommands();
setOutput(box.value);
