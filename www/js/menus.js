// The controls that depend on the problem: tabs, examples, algorithms, legend, and the drawing bar.

import { openExample } from "../pkg/api.js";
import { $, button, field, fillSelect, make, onClick, select, toned } from "./dom.js";
import { choose, useAlgorithms } from "./films.js";
import { t } from "./i18n.js";
import { adopt, produce, remember, switchProblem } from "./inputs.js";
import { seek } from "./player.js";
import { on, problem, state } from "./state.js";
import { setDrawing } from "./touches.js";

/** @import { Problem } from "./shapes.js" */

const SVG = "http://www.w3.org/2000/svg";
const SWATCH = "M22 6H78Q94 6 94 22V78Q94 94 78 94H22Q6 94 6 78V22Q6 6 22 6Z";

/** @param {Problem["legend"][number]} key */
function legendKey({ tone, path = SWATCH, label }) {
  const [picture, shape] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.ariaHidden = "true";
  shape.setAttribute("d", path);
  picture.append(shape);
  return toned(make("li", {}, picture, label), tone);
}

/** Gives a pair of size fields the problem's limits. @param {string} prefix */
export function limitSizeFields(prefix) {
  const { minRows, maxRows, minCols, maxCols } = problem().limits;
  Object.assign(field(`${prefix}-rows`), { min: minRows, max: maxRows });
  Object.assign(field(`${prefix}-cols`), { min: minCols, max: maxCols });
}

function showProblem() {
  const current = problem();
  state.problems.forEach(({ id, name }, index) => {
    const tab = $("problems").children[index] ?? $("problems").appendChild(button("", () => switchProblem(id)));
    Object.assign(tab, { textContent: name, ariaCurrent: String(id === current.id) });
  });
  document.title = `${current.name} · gridstep`;
  for (const part of /** @type {const} */ (["question", "rules", "idea"])) $(part).textContent = current[part];
  $("judge").textContent = t("judge", { number: String(current.number) });
  $("stroke-hint").textContent = current.strokeHint;
  $("legend").replaceChildren(...current.legend.map(legendKey));
  fillSelect(
    "examples",
    [{ id: "", name: t("examples") }, ...current.examples.map((name, index) => ({ id: String(index), name }))],
    example,
  );
  for (const label of document.querySelectorAll(".ranged")) label.toggleAttribute("hidden", !current.hasRange);
  limitSizeFields("draw");
  for (const part of /** @type {const} */ (["rows", "cols", "range"]))
    field(`draw-${part}`).valueAsNumber = state.sheet[part];
}

/** The example on the board, if that is what it shows. */
let example = "";

function showView() {
  const { algorithms, hasPlacements } = problem();
  const { algorithm, rival = "", choice } = state.view;
  fillSelect("algorithm", algorithms, algorithm);
  fillSelect("rival", [{ id: "", name: t("none") }, ...algorithms.filter(({ id }) => id !== algorithm)], rival);
  $("views").hidden = !hasPlacements || Boolean(rival);
  $("view-game").ariaPressed = String(!choice.search);
  $("view-search").ariaPressed = String(choice.search);
}

function chooseAlgorithms() {
  const [algorithm, rival] = [select("algorithm").value, select("rival").value];
  // Picking the rival as the main algorithm swaps the two.
  useAlgorithms(algorithm, rival === algorithm ? state.view.algorithm : rival || undefined);
}

function chooseExample() {
  const index = select("examples").value;
  if (!index) return;
  produce(openExample(problem().id, Number(index)), () => {
    select("examples").value = example = index;
  });
}

function resize() {
  const fields = ["draw-rows", "draw-cols", "draw-range"].map(field);
  if (!fields.every((size) => size.value && size.reportValidity())) return;
  const [rows, cols, range] = fields.map((size) => size.valueAsNumber);
  remember();
  adopt(state.sheet.resized(rows, cols, range));
}

function showDrawing() {
  const starts = state.drawing && $("drawing").hidden;
  $("drawing").hidden = !state.drawing;
  $("draw").ariaPressed = String(state.drawing);
  if (starts) seek(0);
}

export function wireMenus() {
  select("examples").addEventListener("change", chooseExample);
  for (const id of ["algorithm", "rival"]) select(id).addEventListener("change", chooseAlgorithms);
  onClick("view-game", () => choose({ ...state.view.choice, search: false }));
  onClick("view-search", () => choose({ ...state.view.choice, search: true }));
  onClick("draw", () => setDrawing(!state.drawing));
  $("drawing").addEventListener("change", resize);
  on(["sheet"], () => {
    example = "";
  });
  on(["sheet", "voice"], showProblem);
  on(["view", "voice"], showView);
  on(["marks"], showDrawing);
}
