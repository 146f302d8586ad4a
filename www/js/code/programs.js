// The ways that a whole program comes in: a file, a drop, the worked example, and the earlier ones.

import { $, field, onClick, select } from "../shell/dom.js";
import { textOf } from "../shell/files.js";
import { currentProblem, programsOf, replaceProgram } from "../state/code.js";
import { on } from "../state/events.js";
import { settings } from "../state/settings.js";
import { admits, box, mendProgram } from "./editor.js";
import { remark } from "./notes.js";
import { phrase, say } from "./words.js";

/** @import { Program } from "../state/code.js" */

/** How much of its text tells a program from the others. */
const OPENING_LENGTH = 24;

/** @param {string} text */
export function openProgram(text) {
  if (!admits(text.length)) return;
  replaceProgram(currentProblem(), text);
  mendProgram();
}

/** @param {File} file */
async function openFile(file) {
  if (!admits(file.size)) return;
  const text = await textOf(file).catch(() => undefined);
  if (text === undefined) remark(phrase("notText"));
  else openProgram(text);
}

function fileChosen() {
  const file = field("program-file").files?.[0];
  // Otherwise choosing the same file again would be no change.
  field("program-file").value = "";
  if (file) openFile(file);
}

/** @param {DragEvent} event */
function dropped(event) {
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text/plain") ?? "";
  const isForField = event.target === $("output") || (event.target === box && box.value !== "");
  if (!file && isForField) return;
  event.preventDefault();
  if (file) openFile(file);
  else if (text) openProgram(text);
}

async function openWorked() {
  const problem = currentProblem();
  const response = await fetch(new URL(`../../python/worked/${problem}.py`, import.meta.url)).catch(() => undefined);
  if (response?.ok) replaceProgram(problem, await response.text(), "borrowed");
  else remark(phrase("noWorked"));
}

/** The user's program, while an example is in its place. */
function displaced() {
  const [current, ...earlier] = programsOf(currentProblem());
  return current?.origin === "own" ? undefined : earlier.find(({ origin }) => origin === "own");
}

/** @param {Program | undefined} program */
function bringBack(program) {
  if (program) replaceProgram(currentProblem(), program.text, program.origin);
}

/** @param {Program} program */
function earlierOption({ text, changedAt }) {
  const time = new Date(changedAt).toLocaleString(settings.lang, { dateStyle: "short", timeStyle: "medium" });
  return new Option(`${time} · ${text.trim().slice(0, OPENING_LENGTH)}`);
}

function showChoices() {
  const [current, ...earlier] = programsOf(currentProblem());
  const menu = select("programs");
  menu.replaceChildren(new Option(say("programs")), ...earlier.map(earlierOption));
  menu.hidden = earlier.length === 0 || Boolean(displaced());
  $("my-program").hidden = !displaced();
  $("worked").hidden = current?.origin === "borrowed";
}

export function wirePrograms() {
  $("mine").addEventListener("drop", dropped);
  field("program-file").addEventListener("change", fileChosen);
  select("programs").addEventListener("change", () =>
    bringBack(programsOf(currentProblem())[select("programs").selectedIndex]),
  );
  // These two buttons go when pressed, so the focus moves on first.
  onClick("worked", () => {
    $("hunt").focus();
    openWorked();
  });
  onClick("my-program", () => {
    $("run").focus();
    bringBack(displaced());
  });
  on(["program", "puzzle", "locale"], showChoices);
  showChoices();
}
