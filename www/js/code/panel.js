// The panel of My code. It wires itself, when it is first opened.

import { $, make, onClick } from "../shell/dom.js";
import { closeCodePanel, code } from "../state/code.js";
import { on } from "../state/events.js";
import { wireWatching } from "../watch/wire.js";
import { wireChecker } from "./checker.js";
import { box, wireEditor } from "./editor.js";
import { huntProgram, runProgram, stop, watchOnBoard, wireJobs } from "./jobs.js";
import { wireJudging } from "./judging.js";
import { wireNotes } from "./notes.js";
import { wireOutcome } from "./outcome.js";
import { wirePrograms } from "./programs.js";
import { wireTricky } from "./tricky.js";
import { translatePanel } from "./words.js";

/** @param {string} name */
function fetchStyles(name) {
  return new Promise((resolve, reject) => {
    const href = new URL(`../../css/${name}`, import.meta.url).href;
    const onerror = () => reject(new TypeError(`could not fetch ${href}`));
    document.head.append(make("link", { rel: "stylesheet", href, onload: resolve, onerror }));
  });
}

function showPanel() {
  $("code-panel").hidden = !code.isOpen;
  $("watch").classList.toggle("primary", code.isAnyProblem);
  $("my-code").ariaExpanded = String(code.isOpen);
  document.body.classList.toggle("coding", code.isOpen);
}

/** Brings the panel into view. A phone's keyboard would cover it, so there the box waits for a tap. */
export function enter() {
  $("mine").scrollIntoView({ block: "nearest" });
  if (matchMedia("(pointer: fine)").matches) box.focus({ preventScroll: true });
}

function close() {
  stop();
  $("checker", HTMLDetailsElement).open = false;
  closeCodePanel();
  $("my-code").focus();
}

/** @param {KeyboardEvent} event */
function startByKey(event) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (event.shiftKey) huntProgram();
  else runProgram();
}

await Promise.all([fetchStyles("code.css"), fetchStyles("watch.css"), wireChecker()]);
translatePanel();
showPanel();
// Its listeners come first, since it lends the verdict's output to a watched program and gives it back.
wireWatching();
wireEditor();
wirePrograms();
wireNotes();
wireJobs();
wireJudging();
wireOutcome();
wireTricky();
onClick("run", runProgram);
onClick("hunt", huntProgram);
onClick("watch", () => watchOnBoard());
onClick("stop", stop);
onClick("close-code", close);
box.addEventListener("keydown", startByKey);
on(["code panel", "tab"], showPanel);
on(["locale"], translatePanel);
