// What it means to drag from a cell, whether by pointer or by keyboard: to draw, or to move a piece.

import { adopt, input, remember } from "../state/input.js";
import { mode } from "../state/mode.js";
import { run } from "../state/run.js";
import { watch } from "../state/view.js";
import { frames } from "./boards.js";

/** @import { Cell } from "../../pkg/api.js" */
/** A drag in progress. @typedef {{ extend: (cell: Cell) => void, finish: () => void }} Drag */

/** @param {Cell} a @param {Cell} b */
export const sameCell = (a, b) => a.row === b.row && a.col === b.col;

/** @param {Cell} cell */
export const onGrid = ({ row, col }) => row >= 0 && row < run.puzzle.rows && col >= 0 && col < run.puzzle.cols;

/** Where the pieces stand that can be dragged. */
export const pieces = () => frames[0]?.pieces ?? [];

/** @param {Cell} cell */
export const isPiece = (cell) => pieces().some((piece) => sameCell(piece, cell));

/**
 * Starts a drag from a cell; `undefined` if dragging from there only pans.
 * @param {Cell} start
 * @returns {Drag | undefined}
 */
export function beginDrag(start) {
  if (mode.drawing && onGrid(start)) return beginStroke(start);
  return isPiece(start) ? beginMovingPiece(start) : undefined;
}

/**
 * Each move redoes the whole stroke on the grid as it was, which makes it one step of undo.
 * @param {Cell} start
 * @returns {Drag}
 */
function beginStroke(start) {
  const original = run.puzzle.case(input.caseIndex);
  const path = [start];
  remember();
  adopt(original.stroked(path));
  return {
    extend(cell) {
      path.push(cell);
      adopt(original.stroked(path));
    },
    finish: () => original.free(),
  };
}

/** @param {Cell} start @returns {Drag} */
function beginMovingPiece(start) {
  const columns = pieces().map(({ col }) => col);
  const others = columns.filter((col) => col !== start.col);
  return {
    extend(cell) {
      const col = Math.max(0, Math.min(run.puzzle.cols - 1, cell.col));
      if (others.includes(col)) return;
      watch({ search: false, placement: [...others, col].sort((a, b) => a - b) });
    },
    finish() {},
  };
}
