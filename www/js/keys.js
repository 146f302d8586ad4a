// The keyboard, and the sheet that lists it. Letters go by position, so they work under a Korean IME.

import { canvases, fit, look, zoom } from "./board.js";
import { setPresenting } from "./chrome.js";
import { $, make, onClick, openDialog, takesText } from "./dom.js";
import { t } from "./i18n.js";
import { travel } from "./inputs.js";
import { move, seek, setSpeed, speed, toggle } from "./player.js";
import { emit, end, problem, state } from "./state.js";
import { ask, beginDrag, setDrawing } from "./touches.js";

/** @import { Key } from "./i18n.js" */
/** @import { Drag } from "./touches.js" */

/** @type {[string, Key][]} */
const SHEET = [
  ["Space", "keyPlay"],
  ["← →", "keyStep"],
  ["Shift ← →", "keyStride"],
  ["Home End", "keyEnds"],
  ["[ ]", "keySpeed"],
  ["+ − 0", "keyZoom"],
  ["W A S D", "keyCursor"],
  ["Shift W A S D", "keyDrag"],
  ["Enter", "keyEnter"],
  ["E", "draw"],
  ["Ctrl Z", "keyUndo"],
  ["P", "present"],
  ["Esc", "keyEscape"],
  ["?", "shortcuts"],
];

/** The drag that Shift holds. @type {Drag | undefined} */
let drag;

function endDrag() {
  drag?.finish();
  drag = undefined;
}

/** @param {number} down @param {number} right @param {boolean} dragging */
function moveCursor(down, right, dragging) {
  const from = state.cursor;
  const lastRow = state.sheet.rows - Number(!problem().hasPlacements);
  const wanted = from ? { row: from.row + down, col: from.col + right } : { row: 0, col: 0 };
  const cursor = {
    row: Math.max(0, Math.min(lastRow, wanted.row)),
    col: Math.max(0, Math.min(state.sheet.cols - 1, wanted.col)),
  };
  if (dragging && from) {
    drag ??= beginDrag(from);
    drag?.extend(wanted);
  }
  if (!dragging || cursor.row !== wanted.row || cursor.col !== wanted.col) endDrag();
  state.cursor = cursor;
  canvases[0].focus();
  look((stage) => stage.reveal(cursor.row, cursor.col));
  const origin = Number(state.fromOne);
  $("announcer").textContent = t("cursorAt", { row: cursor.row + origin, col: cursor.col + origin });
}

function pressCursor() {
  if (!state.cursor) moveCursor(0, 0, false);
  else if (state.drawing) beginDrag(state.cursor)?.finish();
  else ask(state.cursor);
}

function back() {
  state.cursor = undefined;
  if (state.why) ask();
  else if (state.drawing) setDrawing(false);
  else setPresenting(false);
  emit("marks");
}

function showSheet() {
  $("shortcut-list").replaceChildren(
    ...SHEET.flatMap(([keys, text]) => [make("dt", {}, keys), make("dd", {}, t(text))]),
  );
  openDialog("shortcuts-dialog");
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor({ code, key, shiftKey, ctrlKey, metaKey, target }) {
  if (ctrlKey || metaKey) {
    return code === "KeyZ" || code === "KeyY"
      ? () => travel(shiftKey || code === "KeyY" ? "future" : "past")
      : undefined;
  }
  const focus = target instanceof Element ? target : document.body;
  const cursor = (/** @type {number} */ down, /** @type {number} */ right) => () => moveCursor(down, right, shiftKey);
  const onBoard = focus === canvases[0];
  const steers = onBoard && state.drawing;
  // A control keeps the keys that work it; one that was clicked does not hold on to Space.
  if (
    (focus.matches("select") && !/^Arrow(Left|Right)/.test(key)) ||
    (focus.matches("#speed") && /^(Arrow|Home|End)/.test(key))
  )
    return;
  if (key === " " && focus.matches("button, summary, input:not([type=range])") && focus !== clicked) return;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    " ": toggle,
    ArrowLeft: steers ? cursor(0, -1) : () => move(-1, shiftKey),
    ArrowRight: steers ? cursor(0, 1) : () => move(1, shiftKey),
    ArrowUp: steers ? cursor(-1, 0) : undefined,
    ArrowDown: steers ? cursor(1, 0) : undefined,
    Home: () => seek(0),
    End: () => seek(end()),
    Enter: onBoard ? pressCursor : undefined,
    Escape: back,
    "[": () => setSpeed(speed() - 0.1),
    "]": () => setSpeed(speed() + 0.1),
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    0: fit,
    "?": showSheet,
    KeyW: cursor(-1, 0),
    KeyA: cursor(0, -1),
    KeyS: cursor(1, 0),
    KeyD: cursor(0, 1),
    KeyE: () => setDrawing(!state.drawing && !state.view.embed),
    KeyP: () => setPresenting(!document.body.classList.contains("presenting")),
  };
  return actions[key] ?? actions[code];
}

/** The control that has the focus because it was clicked. @type {Element | null} */
let clicked = null;

export function wireKeys() {
  document.addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button, summary, input") : null;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    if (event.altKey || takesText(event.target) || document.querySelector("dialog[open]")) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("keyup", ({ key }) => key === "Shift" && endDrag());
  canvases[0].addEventListener("blur", endDrag);
  onClick("shortcuts", showSheet);
}
