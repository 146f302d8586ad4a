// The answer. All of it is in the element's text, but only a corner of a large one is laid out.

import { $, make, onClick } from "./dom.js";
import { copy } from "./hand-over.js";
import { breathe } from "./lane.js";
import { on, state } from "./state.js";

const SHOWN_LINES = 30;
const SHOWN_WIDTH = 60;
/** Characters taken at a time, which is twice the judge's largest answer. */
const PORTION = 2 << 20;
const WHOLE = 2 ** 31;

const unseen = (/** @type {string} */ text) => make("span", { hidden: true }, text);

/** @param {string} line */
function cropped(line) {
  if (line.length <= SHOWN_WIDTH) return [line];
  return [make("span", { className: "cut" }, line.slice(0, SHOWN_WIDTH)), unseen(line.slice(SHOWN_WIDTH))];
}

async function showAnswer() {
  const { films } = state;
  /** Leaves out the line break that ends the answer. @param {number} start */
  const portion = (start) => films[0].answer(start, PORTION + 1).slice(0, -1);
  const first = portion(0);
  const lines = first.split("\n", SHOWN_LINES);
  const rest = first.slice(lines.join("\n").length);
  $("answer").replaceChildren(...lines.flatMap((line, index) => [index ? "\n" : "", ...cropped(line)]));
  $("answer").className = rest ? "clipped" : lines.length === 1 && first.length < 12 ? "single" : "";
  for (let [text, start] = [rest, PORTION]; text; start += PORTION) {
    $("answer").append(unseen(text));
    await breathe();
    text = state.films === films ? portion(start) : "";
  }
}

export function wireAnswer() {
  onClick("copy-answer", (pressed) => copy(state.films[0].answer(0, WHOLE), pressed));
  on(["films"], showAnswer);
}
