// The form that generates a grid, and the Random button.

import { generate } from "../pkg/api.js";
import { $, field, fillSelect, onClick, select } from "./dom.js";
import { produce } from "./inputs.js";
import { limitSizeFields } from "./menus.js";
import { on, problem, state } from "./state.js";

const pattern = () => problem().patterns.find(({ id }) => id === select("pattern").value) ?? problem().patterns[0];
let shownProblem = "";

function showDensity() {
  const { density } = pattern();
  field("gen-density").disabled = density === undefined;
  field("gen-density").value = density === undefined ? "" : String(density / 10);
}

function showForm() {
  const { id, patterns } = problem();
  fillSelect("pattern", patterns, id === shownProblem ? pattern().id : patterns[0].id);
  limitSizeFields("gen");
  if (id !== shownProblem) showDensity();
  shownProblem = id;
}

function run() {
  const [rows, cols, range, percent, seed] = ["rows", "cols", "range", "density", "seed"].map(
    (id) => field(`gen-${id}`).valueAsNumber,
  );
  produce(
    generate(
      problem().id,
      pattern().id,
      rows,
      cols,
      range,
      Number.isNaN(percent) ? undefined : Math.round(10 * percent),
      seed,
    ),
  );
}

/** Another grid of the size on the board. The form shows how to get it again. */
function random() {
  for (const part of /** @type {const} */ (["rows", "cols", "range"]))
    field(`gen-${part}`).valueAsNumber = state.sheet[part];
  field("gen-seed").valueAsNumber = Math.floor(Math.random() * 1e6);
  if (pattern().density === undefined) {
    select("pattern").selectedIndex = 0;
    showDensity();
  }
  run();
}

export function wireGenerator() {
  select("pattern").addEventListener("change", showDensity);
  $("generate").addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  onClick("random", random);
  on(["sheet", "voice"], showForm);
}
