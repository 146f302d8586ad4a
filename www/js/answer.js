// The answer. All of it is in the element's text, but only a corner of a large one is laid out.

import { $, make, onClick } from "./dom.js";
import { copy } from "./hand-over.js";
import { on, state } from "./state.js";

const SHOWN_LINES = 60;
const SHOWN_WIDTH = 100;

const unseen = (/** @type {string} */ text) => make("span", { hidden: true }, text);

function showAnswer() {
  const answer = state.films[0].answer().trimEnd();
  const parts = [];
  let at = 0;
  for (let line = 0; line < SHOWN_LINES && at < answer.length; line++) {
    const end = answer.indexOf("\n", at + 1) >>> 0;
    const text = answer.slice(at, end);
    if (text.length <= SHOWN_WIDTH + 1) parts.push(text);
    else
      parts.push(
        make("span", { className: "cut" }, text.slice(0, SHOWN_WIDTH + Math.sign(at))),
        unseen(text.slice(SHOWN_WIDTH + Math.sign(at))),
      );
    at += text.length;
  }
  $("answer").replaceChildren(...parts, ...(at < answer.length ? [unseen(answer.slice(at))] : []));
  $("answer").className = at < answer.length ? "clipped" : answer.length < 12 && !answer.includes("\n") ? "single" : "";
}

export function wireAnswer() {
  onClick("copy-answer", (pressed) => copy(state.films[0].answer(), pressed));
  on(["films"], showAnswer);
}
