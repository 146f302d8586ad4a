// Owns the sheet and its films: records them, and frees each one that is replaced.

import { Lane } from "./lane.js";
import { emit, end, problem, state } from "./state.js";

/** @import { Film, Sheet } from "../pkg/api.js" */
/** @import { Choice, View } from "./shapes.js" */

const lane = new Lane();

/**
 * Puts a sheet on the board, and takes it over. Without a view, the algorithms stay where they can.
 * @param {Sheet} sheet
 * @param {View} [view]
 */
export function show(sheet, view) {
  const old = state.sheet;
  const { algorithm, rival, embed } = state.view;
  const algorithms = old?.problem === sheet.problem ? { algorithm, rival } : {};
  state.view = view ?? {
    algorithm: problem(sheet.problem).algorithms[0].id,
    ...algorithms,
    choice: { search: false },
    step: 0,
    embed,
  };
  state.sheet = sheet;
  state.cursor = old?.rows === sheet.rows && old.cols === sheet.cols ? state.cursor : undefined;
  old?.free();
  record("sheet");
}

/** @param {string} algorithm @param {string | undefined} rival @param {Partial<View>} [place] */
export function useAlgorithms(algorithm, rival, place) {
  const choice = { ...state.view.choice, search: state.view.choice.search && !rival };
  state.view = { ...state.view, algorithm, rival, choice, step: 0, ...place };
  record();
}

/** Watches another game, or the search, in the films there are. @param {Choice} choice */
export function choose(choice, step = 0) {
  state.view = { ...state.view, choice, step };
  applyChoice();
  emit("view", "step");
}

function applyChoice() {
  const { search, placement } = state.view.choice;
  for (const film of state.films) {
    film.forget();
    if (!film.choose(search, placement && Int16Array.from(placement))) state.view.choice = { search: false };
  }
  state.why = state.pointed = undefined;
}

/** @param {Film[]} films */
function replace(films) {
  for (const film of state.films) if (!films.includes(film)) film.free();
  state.films = films;
  state.notes = state.sheet.notes(films[0]);
  applyChoice();
}

/** @param {"sheet"[]} news */
function record(...news) {
  const { algorithm, rival } = state.view;
  lane.cancel();
  state.playing = false;
  // The old run is freed first, and a still stands in until the new one is recorded.
  replace([state.sheet.still()]);
  emit(...news, "films", "view", "step");

  /** @param {Film[]} films */
  const finish = (films) => {
    replace(films);
    state.view.step = Math.min(state.view.step, end());
    emit("films", "view", "step");
  };
  lane.run(state.sheet.record(algorithm), (/** @type {Film} */ first) => {
    if (!rival) return finish([first]);
    replace([first]);
    lane.run(state.sheet.record(rival), (/** @type {Film} */ second) => finish([first, second]));
  });
}
