// Owns the input on the page: its text, and what is wrong with it.
// It knows nothing of drafts or undo: `workspace.js` has the actions that the rest of the page uses.

import { openExample, readInput } from "../../pkg/api.js";
import { message } from "../i18n/i18n.js";
import { dismissAlert } from "./alert.js";
import { emit, together } from "./events.js";
import { keep } from "./long-text.js";
import { problem, run } from "./run.js";
import { TaskRunner } from "./tasks.js";
import { currentView, showPuzzle } from "./view.js";

/** @import { LoadedPuzzle, LoadTask, Refusal, View } from "../../pkg/api.js" */
/** @import { Content } from "./drafts.js" */
/** @import { KeptText } from "./long-text.js" */

/** A text box with more characters than this takes longer than a frame to lay out. */
export const EDITABLE_LENGTH = 120_000;
/** Copying more characters than this into the wasm module uses up a slice of work. */
const SLOW_COPY_LENGTH = 4 << 20;

const state = {
  /** Absent for a large grid that was drawn, generated or linked. @type {string | undefined} */
  text: undefined,
  /** Whether the board was read from the text, rather than the text written from the board. */
  typed: false,
  /** Why the text is not on the board, which then still shows the last good grid. @type {Refusal | undefined} */
  refusal: undefined,
  /** Whether the text has just come in whole, so that its fault may be selected. */
  arrived: false,
  unread: false,
  caseIndex: 0,
  /** The problem on the board, which can be had here without calling the module. */
  problem: "",
};

/** @type {Readonly<typeof state>} */
export const input = state;

const runner = new TaskRunner();
/** The text and the board as a draft holds them, each made once. @type {{ text?: KeptText, grid?: KeptText }} */
const kept = {};

/** The text, if it is short enough for the text box. */
export function editableText() {
  return state.text !== undefined && state.text.length <= EDITABLE_LENGTH ? state.text : undefined;
}

/** @param {string | undefined} text @param {boolean} typed */
function setText(text, typed) {
  runner.cancel();
  dismissAlert();
  Object.assign(state, { text, typed, arrived: false, unread: false });
  kept.text = undefined;
}

/** @param {LoadedPuzzle} puzzle @param {number} caseIndex @param {View} [view] */
function accept(puzzle, caseIndex, view) {
  Object.assign(state, { refusal: undefined, caseIndex, problem: puzzle.problem });
  // A generated grid's link is its recipe.
  const start = { algorithm: problem(puzzle.problem).algorithms[0].id, choice: { search: false }, step: 0 };
  kept.grid = !state.typed && puzzle.fitsLink ? puzzle.link(start) : undefined;
  showPuzzle(puzzle, view);
  emit("input");
}

/** @param {Refusal} refusal */
function refuse(refusal) {
  state.refusal = refusal;
  if (run.puzzle) emit("input");
}

/** Takes over a puzzle whose text is just its judge input. @param {LoadedPuzzle} puzzle @param {View} [view] */
export function adopt(puzzle, view) {
  const fitsBox = puzzle.rows * puzzle.cols < EDITABLE_LENGTH;
  setText(fitsBox ? puzzle.text() : undefined, false);
  accept(puzzle, 0, view);
}

/**
 * Reads a text. If that fails, the text stays and so does the board.
 * @param {string} text
 * @param {{ problem?: string, caseIndex?: number, view?: View, arrived?: boolean, done?: () => void }} options
 */
export function read(text, { problem = state.problem, caseIndex = 0, view, arrived = false, done } = {}) {
  setText(text, true);
  state.arrived = arrived;
  runner.run(
    readInput(text, problem),
    (result) => {
      if ("error" in result) {
        refuse(result);
      } else if (result.view) {
        adopt(result.puzzle, result.view);
      } else {
        const index = Math.min(caseIndex, result.puzzle.cases - 1);
        accept(result.puzzle.case(index), index, view);
        result.puzzle.free();
      }
      done?.();
    },
    { yieldFirst: text.length > SLOW_COPY_LENGTH },
  );
}

/** Shows a text without reading it. @param {string} text */
function showUnread(text) {
  setText(text, true);
  state.unread = true;
  refuse({ error: message("crashedBefore"), fixes: [{ label: message("readAgain"), problem: state.problem }] });
}

/** @param {number} index */
export function showCase(index) {
  accept(run.puzzle.case(index), index);
}

export const stopReading = () => runner.cancel();

function keptBoard() {
  kept.grid ??= keep(run.puzzle.text());
  return kept.grid;
}

function keptText() {
  if (state.typed && state.text !== undefined) kept.text ??= keep(state.text);
  return kept.text;
}

/** @returns {Content} */
export function snapshot() {
  const { typed, refusal, caseIndex, unread } = state;
  return {
    text: keptText(),
    grid: typed && !refusal ? undefined : keptBoard(),
    caseIndex,
    view: { ...currentView(), embed: undefined, repeat: undefined },
    size: refusal ? undefined : `${run.puzzle.rows}×${run.puzzle.cols}`,
    unread,
  };
}

/** What can be saved once the module has stopped. @returns {Content} */
export const snapshotAfterTrap = () => ({ text: keptText() ?? kept.grid, caseIndex: state.caseIndex, unread: true });

/**
 * Brings back a snapshot. The grid comes first, so that there is a board even if the text is not valid.
 * @param {string} problem
 * @param {Content} content
 * @param {{ text?: string, grid?: string }} texts the content's, read back
 * @param {() => void} done
 */
export function restore(problem, content, { text, grid }, done) {
  const { caseIndex, view, unread } = content;
  const finish = () => {
    if (state.typed) kept.text = content.text;
    done();
  };
  const showText = () => {
    if (text === undefined) return finish();
    if (!unread) return read(text, { problem, caseIndex, view: currentView(), done: finish });
    showUnread(text);
    finish();
  };
  /** @param {LoadTask} task @param {KeptText} [source] */
  const showBoard = (task, source) =>
    runner.run(task, (result) => {
      if ("error" in result) return showExample();
      together(() => {
        adopt(result.puzzle, view ?? result.view);
        kept.grid ??= source;
        showText();
      });
    });
  const showExample = () => void showBoard(openExample(problem, 0));

  if (grid !== undefined) showBoard(readInput(grid, problem), content.grid);
  else if (text === undefined || unread) showExample();
  else read(text, { problem, caseIndex, view, done: () => (state.refusal ? showExample() : finish()) });
}
