// Moves along the timeline: steps, strides, seeks and play.

import { comparing, emit, end, positionOf, ready, state, stepOf } from "./state.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const MOTION_MS = 320;
/** How long the whole run takes at the top speed, and by default. */
const FASTEST_SECONDS = 3;
const DEFAULT_SECONDS = 30;
const RACE_SECONDS = 12;
const LOOP_REST_MS = 1200;

/** The speed, from 0 (one step a second) to 1; absent until the user picks one. */
let chosenSpeed = /** @type {number | undefined} */ (undefined);
let frame = 0;

const topRate = () => Math.max(10, end() / FASTEST_SECONDS);

/** Positions of the timeline a second. */
export function rate() {
  const { repeat } = state.view;
  const length = repeat ? repeat.to - repeat.from : end();
  if (chosenSpeed !== undefined) return topRate() ** chosenSpeed;
  // Side by side, the pace is set by whichever finishes first.
  if (comparing() && !repeat)
    return Math.max(2, Math.min(...state.films.map((film) => film.examined(film.steps))) / RACE_SECONDS);
  // A short run goes at a pace to read along with.
  return length <= 120 ? Math.max(1.5, length / 60) : length / DEFAULT_SECONDS;
}

export const speed = () => Math.log(rate()) / Math.log(topRate());

/** @param {number | undefined} value */
export function setSpeed(value) {
  chosenSpeed = value === undefined ? value : Math.max(0, Math.min(1, value));
  emit("step");
}

/** @param {number} position */
function moveTo(position) {
  const target = Math.max(0, Math.min(end(), Math.round(position)));
  const glides = target === state.view.step + 1 && !calm.matches;
  state.motion = {
    start: performance.now(),
    length: glides ? Math.min(MOTION_MS, state.playing ? 900 / rate() : MOTION_MS) : 0,
  };
  state.view.step = target;
  state.why = state.pointed = undefined;
  for (const film of state.films) film.forget();
  emit("step");
}

/** Pauses at a position. @param {number} position */
export function seek(position) {
  if (!ready()) return;
  state.playing = false;
  moveTo(position);
}

/**
 * To the nearest position at which some film has taken a step, or a stride.
 * @param {1 | -1} direction
 * @param {boolean} [stride]
 */
export function move(direction, stride = false) {
  const here = state.view.step;
  const targets = state.films.map((film) => {
    const step = stepOf(film);
    const between = comparing() && direction < 0 && positionOf(film, step) < here;
    const next = stride ? film.stride(step + Number(between), direction > 0) : step + (between ? 0 : direction);
    return positionOf(film, Math.max(0, Math.min(film.steps, next)));
  });
  const ahead = targets.filter((target) => (target - here) * direction > 0);
  seek(ahead.length === 0 ? here : direction > 0 ? Math.min(...ahead) : Math.max(...ahead));
}

export function play() {
  if (!ready()) return;
  const [first, last] = [state.view.repeat?.from ?? 0, Math.min(end(), state.view.repeat?.to ?? end())];
  state.playing = true;
  moveTo(state.view.step >= last ? first : state.view.step);
  // Half a step in hand, so that Play answers at once.
  let [owed, before, restUntil] = [0.6, performance.now(), 0];
  const tick = () => {
    if (!state.playing) return;
    const now = performance.now();
    owed += now < restUntil ? 0 : (Math.min(now - before, 250) / 1000) * rate();
    before = now;
    if (owed >= 1) {
      const target = state.view.step >= last ? first : Math.min(last, state.view.step + Math.floor(owed));
      owed %= 1;
      state.playing = target < last || Boolean(state.view.repeat);
      restUntil = target === last ? now + LOOP_REST_MS : 0;
      moveTo(target);
    }
    frame = requestAnimationFrame(tick);
  };
  cancelAnimationFrame(frame);
  tick();
}

export function toggle() {
  if (state.playing) seek(state.view.step);
  else play();
}

/** Starts a looping embed, unless the reader would rather have no motion. */
export function autoplay() {
  if (state.view.repeat && !calm.matches) play();
}
