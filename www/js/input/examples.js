// The menu of examples.

import { openExample } from "../../pkg/api.js";
import { t } from "../i18n/i18n.js";
import { fillSelect, select } from "../shell/dom.js";
import { on } from "../state/events.js";
import { load } from "../state/input.js";
import { problem } from "../state/run.js";

/** The example on the board, if that is what it shows. */
let shown = "";

function showMenu() {
  const examples = problem().examples.map((name, index) => ({ id: String(index), name }));
  fillSelect("examples", [{ id: "", name: t("examples") }, ...examples], shown);
}

function exampleChosen() {
  const index = select("examples").value;
  if (!index) return;
  load(openExample(problem().id, Number(index)), () => {
    shown = index;
    select("examples").value = index;
  });
}

export function wireExamples() {
  select("examples").addEventListener("change", exampleChosen);
  on(["puzzle"], () => {
    shown = "";
  });
  on(["puzzle", "locale"], showMenu);
}
