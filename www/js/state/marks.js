// Owns what the user has laid over the board: the cursor, a cell pointed at, an explanation and wrong cells.

import { emit } from "./events.js";
import { run, stepOf } from "./run.js";

/** @import { Cell, Explanation } from "../../pkg/api.js" */

const state = {
  /** The keyboard's cell. @type {Cell | undefined} */
  cursor: undefined,
  /** The cell of the panel entry under the pointer. @type {Cell | undefined} */
  pointed: undefined,
  /** `board` is which of the two was asked. @type {(Explanation & { cell: Cell, board: number }) | undefined} */
  why: undefined,
};

/** @type {Readonly<typeof state>} */
export const marks = state;

/** @param {Cell | undefined} cell */
export function setCursor(cell) {
  state.cursor = cell;
  emit("marks");
}

/** @param {Cell | undefined} cell */
export function pointAt(cell) {
  state.pointed = cell;
  emit("marks");
}

/** @param {Cell} cell @param {number} board @param {number} position */
export function explain(cell, board, position) {
  for (const recording of run.recordings) recording.clearExplanation();
  const recording = run.recordings[board];
  const explanation = recording?.explain(stepOf(recording, position), cell);
  state.why = explanation && { ...explanation, cell, board };
  emit("marks", "why");
}

export function closeExplanation() {
  for (const recording of run.recordings) recording.clearExplanation();
  state.why = undefined;
  emit("marks", "why");
}

/** Clears the marks that hold for one step only. */
export function clearStepMarks() {
  state.pointed = undefined;
  closeExplanation();
}

/** Marks where an output is wrong. Returns the task that reports on it, once there is a run. @param {string} output */
export function markWrongCells(output) {
  const task = run.recordings[0].check(output);
  emit("marks");
  return task;
}

export function clearWrongCells() {
  run.recordings[0].clearWrongCells();
  emit("marks");
}
