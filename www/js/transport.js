// The playback controls, and the progress of long work.

import { $, field, onClick, write } from "./dom.js";
import { t } from "./i18n.js";
import { move, rate, seek, setSpeed, speed, toggle } from "./player.js";
import { comparing, end, on, ready, state } from "./state.js";

const [timeline, speedSlider] = [field("timeline"), field("speed")];

/** 2.5, 40, 12k, 3.3M. @param {number} number */
function short(number) {
  const [unit, suffix] = number >= 1e6 ? [1e6, "M"] : number >= 1e3 ? [1e3, "k"] : [1, ""];
  return Number((number / unit).toPrecision(2)) + suffix;
}

function showPosition() {
  const position = t(comparing() ? "clockOf" : "stepOf", { step: ready() ? state.view.step : 0, steps: end() });
  timeline.max = String(end());
  timeline.value = String(state.view.step);
  timeline.ariaValueText = position;
  write($("position"), position);
  const action = state.playing ? "pause" : "play";
  const pace = t("rate", { rate: short(rate()) });
  write($("play-text"), t(action));
  if ($("play-icon").getAttribute("href") !== `#i-${action}`) $("play-icon").setAttribute("href", `#i-${action}`);
  speedSlider.value = String(Math.round(100 * speed()));
  speedSlider.ariaValueText = pace;
  write($("rate"), pace);
}

function showProgress() {
  const { progress } = state;
  $("progress").hidden = !progress;
  $("progress-bar", HTMLProgressElement).value = progress?.done ?? 0;
  $("progress-text").textContent = progress?.remark ?? t("working");
}

export function wireTransport() {
  onClick("to-start", () => seek(0));
  onClick("stride-back", () => move(-1, true));
  onClick("step-back", () => move(-1));
  onClick("play", toggle);
  onClick("step-forward", () => move(1));
  onClick("stride-forward", () => move(1, true));
  onClick("to-end", () => seek(end()));
  timeline.addEventListener("input", () => seek(timeline.valueAsNumber));
  speedSlider.addEventListener("input", () => setSpeed(speedSlider.valueAsNumber / 100));
  on(["sheet"], () => setSpeed(undefined));
  on(["step", "voice"], showPosition);
  on(["progress"], showProgress);
}
