// Mouse, pen and touch on the boards: wheel, drag, pinch and tap.

import { setCursor } from "../state/marks.js";
import { mode } from "../state/mode.js";
import { askWhy } from "../state/view.js";
import { boards, canvases, changeBoards } from "./boards.js";
import { beginDrag, isPiece, onGrid, sameCell } from "./drags.js";

/** @import { Cell } from "../../pkg/api.js" */
/** @import { Drag } from "./drags.js" */
/** @typedef {{ x: number, y: number }} Point */

/** A press that travels further than this many pixels is a drag. */
const TAP_SLOP = 5;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** One finger moved, while the other stayed. @param {Point} from @param {Point} to @param {Point} other */
function pinch(from, to, other) {
  const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
  changeBoards((board) => {
    board.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    board.zoom(factor, (to.x + other.x) / 2, (to.y + other.y) / 2);
  });
}

/** @param {Cell} cell */
function pointerShapeOver(cell) {
  if (isPiece(cell)) return "ew-resize";
  if (!onGrid(cell)) return "";
  return mode.drawing ? "crosshair" : "pointer";
}

/** @param {HTMLCanvasElement} canvas @param {number} index */
function wireCanvas(canvas, index) {
  /** The pointers that are down. @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{ drag?: Drag, cell: Cell, travelled: number } | undefined} */
  let press;

  /** @param {MouseEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Point} point */
  const cellAt = ({ x, y }) => boards[index].cellAt(x, y);

  function endPress() {
    press?.drag?.finish();
    press = undefined;
  }

  /** @param {Point} from @param {Point} to */
  function dragged(from, to) {
    if (press) press.travelled += distance(from, to);
    if (press?.drag) {
      const cell = cellAt(to);
      if (!sameCell(cell, press.cell)) press.drag.extend(cell);
      press.cell = cell;
    } else if (!press || press.travelled > TAP_SLOP) {
      changeBoards((board) => board.pan(to.x - from.x, to.y - from.y));
    }
  }

  /** @param {PointerEvent} event */
  function pressed(event) {
    if (event.button > 1) return;
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    endPress();
    setCursor(undefined);
    const cell = cellAt(point);
    if (pointers.size === 1 && event.button === 0) press = { drag: beginDrag(cell), cell, travelled: 0 };
  }

  /** @param {PointerEvent} event */
  function moved(event) {
    const from = pointers.get(event.pointerId);
    const to = pointOf(event);
    if (!from) {
      canvas.style.cursor = pointerShapeOver(cellAt(to));
      return;
    }
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other) pinch(from, to, other);
    else dragged(from, to);
  }

  /** @param {PointerEvent} event */
  function released(event) {
    pointers.delete(event.pointerId);
    if (event.type === "pointerup" && press && !press.drag && press.travelled <= TAP_SLOP) askWhy(press.cell, index);
    endPress();
  }

  /** @param {WheelEvent} event */
  function wheeled(event) {
    // In someone else's page, the plain wheel belongs to that page.
    if (mode.embedded && !event.ctrlKey) return;
    event.preventDefault();
    const { x, y } = pointOf(event);
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const factor = Math.exp(-pixels / (event.ctrlKey ? 120 : 400));
    changeBoards((board) => board.zoom(factor, x, y));
  }

  canvas.addEventListener("pointerdown", pressed);
  canvas.addEventListener("pointermove", moved);
  canvas.addEventListener("pointerup", released);
  canvas.addEventListener("pointercancel", released);
  canvas.addEventListener("wheel", wheeled, { passive: false });
}

export function wireGestures() {
  canvases.forEach(wireCanvas);
}
