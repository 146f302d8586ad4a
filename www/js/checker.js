// "Check my output", and the tricky cases. It wires itself, when one of the two is first unfolded.

import { openStress, trickyCases } from "../pkg/api.js";
import { look } from "./board.js";
import { $, button, make } from "./dom.js";
import { choose, useAlgorithms } from "./films.js";
import { copy, download } from "./hand-over.js";
import { t } from "./i18n.js";
import { EDITABLE_LENGTH, produce, replaceWith } from "./inputs.js";
import { Lane } from "./lane.js";
import { emit, on, problem, state } from "./state.js";
import { ask } from "./touches.js";

/** @import { Cell, Loaded, Report } from "./shapes.js" */

const box = $("output", HTMLTextAreaElement);
const lane = new Lane();
/** An output that is too large for the box. */
let large = "";
/** Whether the grid has changed since the output was put in. */
let stale = false;

/** A mistake's step is one of the default algorithm's. @param {Report["suspects"][number]} suspect */
function showParting({ choice, step }) {
  const { id } = problem().algorithms[0];
  if (state.view.algorithm === id && !state.view.rival) choose(choice, step);
  else useAlgorithms(id, undefined, { choice, step });
}

/** @param {Cell} cell */
function explain(cell) {
  look((stage) => stage.reveal(cell.row, cell.col));
  ask(cell);
}

/** @param {Report} report */
function showReport({ right, verdict, cells, suspects }) {
  $("report").className = right ? "right" : "error";
  $("report").replaceChildren(
    make("p", {}, verdict),
    ...suspects.flatMap((suspect) => [
      make("p", {}, make("strong", {}, suspect.text)),
      button(t("seeParting"), () => showParting(suspect)),
    ]),
    ...(cells.length
      ? [
          make(
            "ul",
            {},
            ...cells.map(({ cell, text }) =>
              make(
                "li",
                {},
                button(text, () => explain(cell), "quiet"),
              ),
            ),
          ),
        ]
      : []),
  );
}

/** @param {boolean} jump whether to go to where the first suspect goes wrong */
function check(jump) {
  const [film, output] = [state.films[0], large || box.value];
  lane.cancel();
  film.uncheck();
  $("report").replaceChildren();
  box.placeholder = t(large ? "largeInput" : "output");
  // Folding the panel away takes its marks off the board.
  const wanted = $("checker", HTMLDetailsElement).open && /\S/.test(output);
  const task = wanted && !stale ? film.check(output) : undefined;
  $("report").className = "";
  if (wanted && stale)
    $("report").append(
      make("p", {}, t("staleOutput")),
      button(t("checkAgain"), () => take(output)),
    );
  emit("marks");
  if (!task) return;
  lane.run(task, (/** @type {Report} */ report) => {
    showReport(report);
    if (jump && report.suspects[0]) showParting(report.suspects[0]);
  });
}

/** @param {string} text */
function take(text) {
  large = text.length > EDITABLE_LENGTH ? text : "";
  if (large) box.value = "";
  stale = false;
  check(true);
}

/** @param {number} index */
function downloadStress(index) {
  new Lane().run(openStress(problem().id, index), (/** @type {Loaded} */ { sheet }) => {
    download(`${sheet.problem}-full-${index + 1}.txt`, sheet.text());
    sheet.free();
  });
}

/** On a phone the board is far above the button. @param {() => void} load */
function loader(load) {
  return button(t("load"), () => {
    load();
    $("board").scrollIntoView({ block: "nearest" });
  });
}

function showTricky() {
  const { id, stresses } = problem();
  const actions = (/** @type {HTMLElement[]} */ ...buttons) => make("div", { className: "row small" }, ...buttons);
  $("hunt-commands").textContent =
    `rustup target add wasm32-unknown-unknown\ncargo install --locked --path .\ngridstep hunt ${id} -- python3 mine.py`;
  if (!$("tricky", HTMLDetailsElement).open) return;
  const small = trickyCases(id).map(({ cause, input, answer }) => [
    make("p", {}, t("failsIf", { cause })),
    make("pre", {}, `${input}\n${t("answerIs")}${answer.trimEnd().includes("\n") ? "\n" : " "}${answer}`),
    actions(
      loader(() => replaceWith(input, id)),
      button(t("copy"), (pressed) => copy(input, pressed)),
    ),
  ]);
  const full = stresses.map((exposes, index) => [
    make("p", {}, t("fullSize", { exposes })),
    actions(
      loader(() => produce(openStress(id, index))),
      button(t("download"), () => downloadStress(index)),
    ),
  ]);
  $("tricky-cases").replaceChildren(...[...small, ...full].map((parts) => make("li", {}, ...parts)));
}

let listed = problem().id + state.lang;
box.addEventListener("input", () => take(box.value));
box.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= EDITABLE_LENGTH) return;
  event.preventDefault();
  take(text);
});
$("tricky").addEventListener("toggle", showTricky);
$("checker").addEventListener("toggle", () => check(false));
on(["sheet", "voice"], () => {
  // Loading a tricky case must not rebuild the list under the user's finger.
  const wanted = problem().id + state.lang;
  if (wanted !== listed) showTricky();
  listed = wanted;
});
on(["sheet"], () => {
  stale = true;
});
on(["films", "voice"], () => check(false));
showTricky();
take(box.value);
