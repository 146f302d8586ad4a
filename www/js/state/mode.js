// Owns the page's modes: drawing, presenting, and being embedded in another page.

import { emit } from "./events.js";

const state = { drawing: false, presenting: false, embedded: false };

/** @type {Readonly<typeof state>} */
export const mode = state;

/** @param {boolean} drawing */
export function setDrawing(drawing) {
  state.drawing = drawing && !state.embedded;
  emit("mode");
}

/** @param {boolean} presenting */
export function setPresenting(presenting) {
  state.presenting = presenting && !state.embedded;
  emit("mode");
}

/** @param {boolean} embedded */
export function setEmbedded(embedded) {
  state.embedded = embedded;
  if (embedded) state.presenting = false;
  emit("mode");
}
