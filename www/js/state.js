// The page's one state object. Changes are announced by topic, and whatever shows them listens.

/** @import { Film, Sheet } from "../pkg/api.js" */
/** @import { Cell, Frame, Lang, Problem, Progress, Refused, Said, View, Why } from "./shapes.js" */

/**
 * Text as typed, or a file or a grid that is too large for the text box.
 * @typedef {string | Uint8Array} Source
 */

export const state = {
  lang: /** @type {Lang} */ ("en"),
  fromOne: false,
  problems: /** @type {Problem[]} */ ([]),

  /** What the text box stands for. Absent for a large grid that was drawn, generated or linked. */
  source: /** @type {Source | undefined} */ (undefined),
  /** Why the source could not be read; the board then still shows the last good grid. */
  refusal: /** @type {Refused | undefined} */ (undefined),
  notes: /** @type {Said[]} */ ([]),
  /** Set before anything listens. */
  sheet: /** @type {Sheet} */ (/** @type {unknown} */ (undefined)),
  caseIndex: 0,

  /** One film, or two side by side. Then `view.step` is a reading of their shared clock. */
  films: /** @type {Film[]} */ ([]),
  view: /** @type {View} */ ({ algorithm: "", choice: { search: false }, step: 0 }),
  progress: /** @type {Progress | undefined} */ (undefined),
  playing: false,
  /** When the motion of the current step began, and how long it takes, in milliseconds. */
  motion: { start: 0, length: 0 },

  drawing: false,
  cursor: /** @type {Cell | undefined} */ (undefined),
  pointed: /** @type {Cell | undefined} */ (undefined),
  why: /** @type {Why | undefined} */ (undefined),
  /** What each board last drew. */
  frames: /** @type {Frame[]} */ ([]),
};

/**
 * voice: language or origin. source: the text, or what is wrong with it. sheet: another grid.
 * films: other recordings. view: another game in them. step: another step, or play or pause.
 * marks: something laid over the board. frames: the boards were drawn.
 * @typedef {"voice" | "source" | "sheet" | "films" | "view" | "step" | "marks" | "frames" | "progress"} Topic
 */

/** @type {{ topics: Topic[], listener: () => void }[]} */
const listeners = [];

/** @param {Topic[]} topics @param {() => void} listener */
export function on(topics, listener) {
  listeners.push({ topics, listener });
}

/** @param {Topic[]} changed */
export function emit(...changed) {
  for (const { topics, listener } of listeners) {
    if (topics.some((topic) => changed.includes(topic))) listener();
  }
}

/** The problem on the board, or the one with this id. */
export function problem(id = state.sheet?.problem) {
  return state.problems.find((problem) => problem.id === id) ?? state.problems[0];
}

export const comparing = () => state.films.length > 1;

/** Whether the films are recorded, rather than a still. */
export const ready = () => state.films[0]?.steps > 0;

/** The timeline's last position. */
export function end() {
  return Math.max(...state.films.map((film) => (comparing() ? film.examined(film.steps) : film.steps)));
}

/** A film's step at a position of the timeline. @param {Film} film */
export function stepOf(film, position = state.view.step) {
  return comparing() ? film.stepAt(position) : Math.min(position, film.steps);
}

/** The position of the timeline at a film's step. @param {Film} film @param {number} step */
export function positionOf(film, step) {
  return comparing() ? film.examined(step) : step;
}
