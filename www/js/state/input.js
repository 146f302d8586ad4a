// Owns the input: its text, what is wrong with it, its undo history, and each problem's draft.
// Every way that a grid comes in ends in one of these actions.

import { openExample, readInput, refuseSize } from "../../pkg/api.js";
import { emit } from "./events.js";
import { run } from "./run.js";
import { TaskRunner } from "./tasks.js";
import { UndoHistory } from "./undo-history.js";
import { showPuzzle } from "./view.js";

/** @import { Fix, LoadedPuzzle, LoadTask, Refusal, View } from "../../pkg/api.js" */
/** All that it takes to bring an input back. @typedef {{ text: string, problem: string, caseIndex: number }} Draft */

/** A text box with more characters than this takes longer than a frame to lay out. */
export const EDITABLE_LENGTH = 120_000;
/** Copying more characters than this into the wasm module uses up a slice of work. */
const SLOW_COPY_LENGTH = 4 << 20;

const state = {
  /** As typed, pasted or opened. Absent for a large grid that was drawn, generated or linked. @type {string | undefined} */
  text: undefined,
  /** Why the text is not on the board, which then still shows the last good grid. @type {Refusal | undefined} */
  refusal: undefined,
  caseIndex: 0,
};

/** @type {Readonly<typeof state>} */
export const input = state;

const runner = new TaskRunner();
const history = new UndoHistory();
/** The last input of each problem that has been left. @type {Map<string, Draft>} */
const drafts = new Map();

export const canUndo = () => history.canUndo;
export const canRedo = () => history.canRedo;

/** The text, if it is short enough for the text box. */
export function editableText() {
  return state.text !== undefined && state.text.length <= EDITABLE_LENGTH ? state.text : undefined;
}

/** A large generated grid is kept as the link to its recipe: writing it out would hold the page up. */
function boardAsText() {
  const { puzzle, algorithm, rival } = run;
  return puzzle.fitsLink ? puzzle.link({ algorithm, rival, choice: { search: false }, step: 0 }) : puzzle.text();
}

/** @returns {Draft} */
function currentDraft() {
  return { text: state.text ?? boardAsText(), problem: run.puzzle.problem, caseIndex: state.caseIndex };
}

/** @param {Draft | undefined} draft */
function openDraft(draft) {
  if (draft) read(draft.text, draft);
}

/** Makes the present input a step that undo returns to. */
export function remember() {
  if (run.puzzle) history.push(currentDraft());
}

export function undo() {
  if (history.canUndo) openDraft(history.undo(currentDraft()));
}

export function redo() {
  if (history.canRedo) openDraft(history.redo(currentDraft()));
}

/** @param {LoadedPuzzle} puzzle @param {number} caseIndex @param {View} [view] */
function accept(puzzle, caseIndex, view) {
  state.refusal = undefined;
  state.caseIndex = caseIndex;
  showPuzzle(puzzle, view);
  emit("input");
}

/** @param {Refusal} refusal */
export function refuse(refusal) {
  state.refusal = refusal;
  if (run.puzzle) emit("input");
}

/** Takes over a puzzle whose text is just its judge input. @param {LoadedPuzzle} puzzle @param {View} [view] */
export function adopt(puzzle, view) {
  runner.cancel();
  state.text = puzzle.rows * puzzle.cols < EDITABLE_LENGTH ? puzzle.text() : undefined;
  accept(puzzle, 0, view);
}

/** Makes a text the input without reading it. @param {string} text @param {Refusal} reason */
export function keepUnread(text, reason) {
  runner.cancel();
  state.text = text;
  refuse(reason);
}

/**
 * Reads a grid or a link. If that fails, the text stays and so does the board.
 * @param {string} text
 * @param {{ problem?: string, caseIndex?: number, view?: View, done?: () => void }} options
 */
export function read(text, { problem = run.puzzle?.problem ?? "", caseIndex = 0, view, done } = {}) {
  state.text = text;
  const tooLarge = refuseSize(text.length);
  if (tooLarge) return keepUnread(text, tooLarge);
  runner.run(
    readInput(text, problem),
    (result) => {
      if ("error" in result) {
        refuse(result);
      } else if (result.view) {
        adopt(result.puzzle, result.view);
      } else {
        accept(result.puzzle.case(caseIndex), caseIndex, view);
        result.puzzle.free();
      }
      done?.();
    },
    { yieldFirst: text.length > SLOW_COPY_LENGTH },
  );
}

/** Reads a text in the place of the present one, as a step of undo. @param {string} text @param {string} [problem] */
export function replaceWith(text, problem) {
  remember();
  // A text box holds only \n, and places in errors have to match it.
  const normalized = text.length <= EDITABLE_LENGTH ? text.replace(/\r\n?/g, "\n") : text;
  read(normalized, { problem });
}

/** Shows what a task generates, as a step of undo. @param {LoadTask} task @param {() => void} [done] */
export function load(task, done) {
  runner.run(task, (result) => {
    if ("error" in result) return refuse(result);
    remember();
    adopt(result.puzzle);
    done?.();
  });
}

/** @param {number} index */
export function chooseCase(index) {
  accept(run.puzzle.case(index), index);
}

/** Goes back to a problem's draft, or to its first example. @param {string} id */
export function switchProblem(id) {
  const { problem } = run.puzzle;
  if (id === problem) return;
  drafts.set(problem, state.refusal ? { text: run.puzzle.text(), problem, caseIndex: 0 } : currentDraft());
  if (!drafts.has(id)) return load(openExample(id, 0));
  remember();
  openDraft(drafts.get(id));
}

/** @param {Fix} fix */
export function applyFix(fix) {
  const text = state.text ?? "";
  if ("problem" in fix) read(text, { problem: fix.problem });
  else replaceWith(text.slice(0, fix.span.start) + fix.text + text.slice(fix.span.end));
}
