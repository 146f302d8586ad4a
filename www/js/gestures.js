// Mouse, pen and touch on the boards: wheel, drag, pinch and tap.

import { canvases, look, stages } from "./board.js";
import { state } from "./state.js";
import { ask, beginDrag, isPiece, onGrid, sameCell } from "./touches.js";

/** @import { Cell } from "./shapes.js" */
/** @import { Drag } from "./touches.js" */
/** @typedef {{ x: number, y: number }} Point */

/** A press that travels further than this many pixels is a drag. */
const TAP_SLOP = 5;

/** @param {HTMLCanvasElement} canvas @param {number} board */
function wire(canvas, board) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{ drag?: Drag, cell: Cell, travelled: number } | undefined} */
  let press;

  /** @param {MouseEvent} event @returns {Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  /** @param {Point} point */
  const cellAt = ({ x, y }) => stages[board].cellAt(x, y);
  const release = () => {
    press?.drag?.finish();
    press = undefined;
  };

  /** @param {Point} from @param {Point} to @param {Point} other */
  function pinch(from, to, other) {
    const spread = (/** @type {Point} */ { x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    look((stage) => {
      stage.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
      stage.zoom(spread(to) / spread(from), (to.x + other.x) / 2, (to.y + other.y) / 2);
    });
  }

  /** @param {Point} from @param {Point} to */
  function dragged(from, to) {
    const cell = cellAt(to);
    if (press) press.travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (press?.drag) {
      if (!sameCell(cell, press.cell)) press.drag.extend(cell);
      press.cell = cell;
    } else if (!press || press.travelled > TAP_SLOP) {
      look((stage) => stage.pan(to.x - from.x, to.y - from.y));
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    pointers.set(event.pointerId, pointOf(event));
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    release();
    state.cursor = undefined;
    const cell = cellAt(pointOf(event));
    if (pointers.size === 1 && event.button === 0) press = { drag: beginDrag(cell), cell, travelled: 0 };
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) {
      const cell = cellAt(to);
      canvas.style.cursor = isPiece(cell) ? "ew-resize" : !onGrid(cell) ? "" : state.drawing ? "crosshair" : "pointer";
      return;
    }
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(from, to, other);
    else dragged(from, to);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (type === "pointerup" && press && !press.drag && press.travelled <= TAP_SLOP) ask(press.cell, board);
      release();
    });
  }

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    // In someone else's page, the plain wheel belongs to that page.
    if (state.view.embed && !event.ctrlKey) return;
    event.preventDefault();
    const { x, y } = pointOf(event);
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    look((stage) => stage.zoom(Math.exp(-pixels / (event.ctrlKey ? 120 : 400)), x, y));
  };
  canvas.addEventListener("wheel", wheel, { passive: false });
}

export function wireGestures() {
  canvases.forEach(wire);
}
