// Actions that span the run, the playback, the marks and the mode. It holds no state of its own.

import { together } from "./events.js";
import { clearStepMarks, closeExplanation, explain, marks, setCursor } from "./marks.js";
import { mode, setDrawing, setEmbedded } from "./mode.js";
import { autoplay, pause, playback, resetSpeed, seek, setPosition, setRepeat, setSolverPosition } from "./playback.js";
import {
  end,
  positionOf,
  problem,
  record,
  run,
  setAlgorithms,
  setChoice,
  setPuzzle,
  setRecordings,
  setWatched,
} from "./run.js";

/** @import { Cell, Choice, LoadedPuzzle, Recording, View } from "../../pkg/api.js" */

/** @import { Watched } from "./run.js" */

/** What a link to this moment holds. @returns {View} */
export function currentView() {
  const { algorithm, rival, choice } = run;
  return {
    algorithm,
    rival,
    choice,
    step: playback.solverPosition ?? playback.position,
    embed: mode.embedded,
    repeat: playback.repeat,
  };
}

/** The start, with the present algorithms if they are this puzzle's. @param {LoadedPuzzle} puzzle @returns {View} */
function startingView(puzzle) {
  const sameProblem = run.puzzle?.problem === puzzle.problem;
  return {
    algorithm: sameProblem ? run.algorithm : problem(puzzle.problem).algorithms[0].id,
    rival: sameProblem ? run.rival : undefined,
    choice: { search: false },
    step: 0,
    embed: mode.embedded,
  };
}

/** Shows a still, and notes where to be once the view is recorded. @param {View} view */
function prepare(view) {
  stopWatching();
  setAlgorithms(view.algorithm, view.rival);
  setChoice(view.choice);
  setRepeat(view.repeat);
  setPosition(view.step);
  pause();
}

/** @param {Recording[]} recordings */
function showRecordings(recordings) {
  together(() => {
    setRecordings(recordings);
    if (!run.watched) setPosition(Math.min(playback.position, end()));
  });
  if (playback.repeat) autoplay();
}

/** A stored view may have been another problem's. @param {View} view @param {LoadedPuzzle} puzzle */
function suits({ algorithm, rival = algorithm }, puzzle) {
  const ids = problem(puzzle.problem).algorithms.map(({ id }) => id);
  return ids.includes(algorithm) && ids.includes(rival);
}

/** Puts a puzzle on the board, and takes it over. @param {LoadedPuzzle} puzzle @param {View} [wanted] */
export function showPuzzle(puzzle, wanted) {
  const view = wanted && suits(wanted, puzzle) ? wanted : startingView(puzzle);
  const sameSize = run.puzzle?.rows === puzzle.rows && run.puzzle.cols === puzzle.cols;
  together(() => {
    if (!sameSize) setCursor(undefined);
    setPuzzle(puzzle);
    setEmbedded(Boolean(view.embed));
    resetSpeed();
    prepare(view);
  });
  record(showRecordings);
}

/** @param {string} algorithm @param {string | undefined} rival @param {Partial<View>} [place] where to start */
export function useAlgorithms(algorithm, rival, place) {
  // Searches are not shown side by side.
  const choice = { ...run.choice, search: run.choice.search && !rival };
  together(() => prepare({ ...currentView(), algorithm, rival, choice, step: 0, repeat: undefined, ...place }));
  record(showRecordings);
}

/** Watches another game, or the search, in the recordings there are. It starts paused. @param {Choice} choice */
export function watch(choice, step = 0) {
  together(() => {
    stopWatching();
    setChoice(choice);
    setRepeat(undefined);
    setPosition(step);
    pause();
  });
}

/** Puts a watched run on the board, in front of ours. @param {Watched} watched */
export function startWatching(watched) {
  together(() => {
    setSolverPosition(playback.solverPosition ?? playback.position);
    setDrawing(false);
    setCursor(undefined);
    setWatched(watched);
    setRepeat(undefined);
    resetSpeed();
    setPosition(0);
    pause();
  });
}

/** Goes back to our run, where it was left. */
export function stopWatching() {
  if (!run.watched) return;
  together(() => {
    setCursor(undefined);
    setWatched(undefined);
    resetSpeed();
    setPosition(playback.solverPosition ?? 0);
    setSolverPosition(undefined);
    pause();
  });
}

/** Shows other grids of the watched run, at the same step. @param {Recording} recording */
export function rearrangeWatched(recording) {
  together(() => {
    setCursor(undefined);
    clearStepMarks();
    if (run.watched) setWatched({ ...run.watched, recording });
  });
}

/** @param {boolean} isBeside whether our run is to be beside the watched one */
export function showBeside(isBeside) {
  together(() => {
    clearStepMarks();
    if (run.watched) setWatched({ ...run.watched, isBeside });
  });
}

/** A mistake's step is one of the default algorithm's. @param {{ choice: Choice, step: number }} place */
export function goToMistake({ choice, step }) {
  const { id } = problem().algorithms[0];
  if (run.algorithm === id && !run.rival && run.solvers[0].steps > 0) watch(choice, step);
  else useAlgorithms(id, undefined, { choice, step });
}

/** Explains a cell of a board, and pauses so that it can be read. @param {Cell} cell */
export function askWhy(cell, board = 0) {
  together(() => {
    explain(cell, board, playback.position);
    if (marks.why) pause();
  });
}

/** Whether the answer is kept from an audience, which it is until the run's end. */
export const answerIsWithheld = () => mode.presenting && playback.position < end();

/** Goes to the step that decided the cell that is being explained. */
export function goToDecidingStep() {
  const { why } = marks;
  if (why?.step !== undefined) seek(positionOf(run.recordings[why.board], why.step));
}

/** The first press on a cell asks why, and the second goes to the step that decided it. @param {Cell} cell */
export function pressCell(cell, board = 0) {
  const { why } = marks;
  const again = why?.board === board && why.cell.row === cell.row && why.cell.col === cell.col;
  if (again) goToDecidingStep();
  else askWhy(cell, board);
}

/** Drawing starts from the bare grid. */
export function toggleDrawing() {
  together(() => {
    stopWatching();
    setDrawing(!mode.drawing);
    closeExplanation();
    if (mode.drawing) seek(0);
  });
}
