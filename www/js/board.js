// The canvases. Any number of changes become one redraw in the next frame, and none draws nothing.

import { Stage } from "../pkg/api.js";
import { $, make, onClick } from "./dom.js";
import { t } from "./i18n.js";
import { comparing, emit, on, problem, state, stepOf } from "./state.js";

export const canvases = [$("board", HTMLCanvasElement), $("rival-board", HTMLCanvasElement)];
/** @type {Stage[]} */
export const stages = [];

const ZOOM_STEP = 1.6;
const PROJECTOR_MAGNIFY = 1.5;
let requested = 0;

export function redraw() {
  requested ||= requestAnimationFrame(draw);
}

export function draw() {
  cancelAnimationFrame(requested);
  requested = 0;
  const { start, length } = state.motion;
  const elapsed = length ? Math.min(1, (performance.now() - start) / length) : 1;
  const pointed = [state.cursor, state.pointed].flatMap((cell) => (cell ? [cell.row, cell.col] : []));
  const progress = elapsed * elapsed * (3 - 2 * elapsed);
  state.frames = state.films.map((film, index) =>
    stages[index].draw(film, stepOf(film), progress, Int16Array.from(pointed)),
  );
  if (elapsed < 1 && state.frames.some((frame) => frame.glides)) redraw();
  emit("frames");
}

/** Changes the view of both boards alike. @param {(stage: Stage) => void} change */
export function look(change) {
  stages.forEach(change);
  redraw();
}

/** Zooms about the middle, in for 1 and out for -1. @param {number} direction */
export function zoom(direction) {
  look((stage) => stage.zoom(ZOOM_STEP ** direction, canvases[0].clientWidth / 2, canvases[0].clientHeight / 2));
}

export const fit = () => look((stage) => stage.fit());

function resize() {
  const { width, height } = canvases[0].getBoundingClientRect();
  const magnify = document.body.classList.contains("presenting") && width > 700 ? PROJECTOR_MAGNIFY : 1;
  for (const stage of stages.slice(0, comparing() ? 2 : 1)) stage.resize(width, height, devicePixelRatio, magnify);
  if (state.sheet) draw();
}

/** Each algorithm's name, and how far it has come by the shared clock. @param {number} index */
export function title(index, position = state.view.step) {
  const film = state.films[index];
  const step = stepOf(film, position);
  const id = index === 0 ? state.view.algorithm : state.view.rival;
  const status = step < film.steps ? "examining" : film.cutShort ? "unfinished" : "finished";
  return {
    name: problem().algorithms.find((algorithm) => algorithm.id === id)?.name ?? "",
    status: t(status, { n: film.examined(step) }),
  };
}

function showTitles() {
  ["board-title", "rival-title"].forEach((id, index) => {
    const shown = comparing() ? title(index) : undefined;
    $(id).replaceChildren(...(shown ? [make("strong", {}, shown.name), shown.status] : []));
  });
}

export function wireBoard() {
  stages.push(...canvases.map((canvas) => new Stage(canvas)));
  new ResizeObserver(resize).observe(canvases[0]);
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
    resize();
  };
  watchDensity();
  onClick("zoom-in", () => zoom(1));
  onClick("zoom-out", () => zoom(-1));
  onClick("fit", fit);
  on(["films"], () => {
    const shown = $("rival-figure").hidden && comparing();
    $("rival-figure").hidden = !comparing() && (!state.view.rival || $("rival-figure").hidden);
    if (shown) fit();
  });
  on(["films", "step", "voice"], showTitles);
  on(["films", "step", "marks", "voice"], redraw);
}
