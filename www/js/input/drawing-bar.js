// The Draw button, and the bar that it unfolds.

import { $, onClick } from "../shell/dom.js";
import { on } from "../state/events.js";
import { adopt, remember } from "../state/input.js";
import { mode } from "../state/mode.js";
import { problem, run } from "../state/run.js";
import { toggleDrawing } from "../state/view.js";
import { SizeFields } from "./size-fields.js";

const size = new SizeFields("draw");

function showBar() {
  $("stroke-hint").textContent = problem().strokeHint;
  size.applyLimits();
  size.copyFromBoard();
}

function showMode() {
  $("drawing").hidden = !mode.drawing;
  $("draw").ariaPressed = String(mode.drawing);
}

function resize() {
  if (!size.validate()) return;
  remember();
  adopt(run.puzzle.resized(size.read()));
}

export function wireDrawingBar() {
  onClick("draw", toggleDrawing);
  $("drawing").addEventListener("change", resize);
  on(["puzzle", "locale"], showBar);
  on(["mode"], showMode);
}
