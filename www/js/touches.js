// What it means to press or drag on a cell, whether by pointer or by keyboard:
// to ask why, to draw, or to move a piece.

import { choose } from "./films.js";
import { adopt, remember } from "./inputs.js";
import { emit, state, stepOf } from "./state.js";

/** @import { Cell } from "./shapes.js" */
/** A drag in progress. @typedef {{ extend: (cell: Cell) => void, finish: () => void }} Drag */

/** @param {Cell} a @param {Cell} b */
export const sameCell = (a, b) => a.row === b.row && a.col === b.col;

/** @param {Cell} cell */
export const onGrid = ({ row, col }) => row >= 0 && row < state.sheet.rows && col >= 0 && col < state.sheet.cols;

/** @param {Cell} cell */
export const isPiece = (cell) => state.frames[0]?.pieces.some((piece) => sameCell(piece, cell)) ?? false;

/** Explains a cell of a board; with none, closes the explanation. @param {Cell} [cell] */
export function ask(cell, board = 0) {
  for (const film of state.films) film.forget();
  const film = state.films[board];
  const why = cell && film?.ask(stepOf(film), cell.row, cell.col);
  state.why = why && { ...why, board };
  state.playing &&= !why;
  emit("marks", "step");
}

/**
 * Starts a drag from a cell; `undefined` if dragging from there only pans.
 * @param {Cell} start
 * @returns {Drag | undefined}
 */
export function beginDrag(start) {
  if (state.drawing && onGrid(start)) return stroke(start);
  return isPiece(start) ? carry(start) : undefined;
}

/** Each move redoes the whole stroke on the grid as it was, which makes it one step of undo. @param {Cell} start */
function stroke(start) {
  const base = state.sheet.case(state.caseIndex);
  const path = [start.row, start.col];
  const apply = () => adopt(base.stroked(Int16Array.from(path)));
  remember();
  apply();
  return {
    /** @param {Cell} cell */
    extend(cell) {
      path.push(cell.row, cell.col);
      apply();
    },
    finish: () => base.free(),
  };
}

/** @param {Cell} start */
function carry(start) {
  const others = state.frames[0].pieces.map(({ col }) => col).filter((col) => col !== start.col);
  return {
    /** @param {Cell} cell */
    extend(cell) {
      const col = Math.max(0, Math.min(state.sheet.cols - 1, cell.col));
      if (!others.includes(col)) choose({ search: false, placement: [...others, col].sort((a, b) => a - b) });
    },
    finish() {},
  };
}

/** @param {boolean} drawing */
export function setDrawing(drawing) {
  state.drawing = drawing;
  ask();
}
