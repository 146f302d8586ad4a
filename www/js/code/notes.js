// Under the buttons: what there is to say about the program before it runs.

import { $, button, make } from "../shell/dom.js";
import { code, currentProblem, programsOf, programText } from "../state/code.js";
import { on } from "../state/events.js";
import { settings } from "../state/settings.js";
import { download, isStarted } from "./python.js";
import { hasLostIndentation, otherLanguage } from "./source.js";
import { currentVerdict } from "./verdict.js";
import { say } from "./words.js";

/** @import { Message } from "../../pkg/api.js" */

/** A word on what has just happened. It lasts while the program stays as it is. @type {{ message: Message, source: string } | undefined} */
let passing;

/** @param {Message} message */
export function remark(message) {
  passing = { message, source: programText(currentProblem()) };
  showNotes();
}

export function otherLanguagesButton() {
  return button(say("toOtherLanguages"), () => {
    $("checker", HTMLDetailsElement).open = true;
    $("output").focus();
  });
}

function showNotes() {
  const source = programText(currentProblem());
  // A verdict on this program says these things itself.
  const isJudged = currentVerdict()?.source === source;
  const language = isJudged ? undefined : otherLanguage(source);
  const fetching = isStarted() ? undefined : download();
  const notes = [
    passing?.source === source && passing.message[settings.lang],
    !code.isKept && source && say("notKept"),
    !isJudged && programsOf(currentProblem())[0]?.origin === "borrowed" && !code.isAnyProblem && say("isWorked"),
    !isJudged && hasLostIndentation(source) && say("noIndentation"),
    fetching && say("download", fetching),
    language && say(code.isAnyProblem ? "notPythonHere" : "notPython", { language }),
  ];
  const shown = make("div", {}, ...notes.flatMap((note) => (note ? [make("p", {}, note)] : [])));
  if (language && !code.isAnyProblem) shown.append(otherLanguagesButton());
  // A screen reader would read the same notes out again at every key.
  if (shown.textContent !== $("program-notes").textContent) $("program-notes").replaceChildren(...shown.childNodes);
}

export function wireNotes() {
  on(["program", "puzzle", "verdict", "kept", "locale"], showNotes);
  showNotes();
}
