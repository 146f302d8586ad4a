// Owns the puzzle on the board, the algorithms and their recordings, and frees each one that is replaced.
// Its actions leave the step and the marks alone: `view.js` has the ones that keep those in line.

import { emit } from "./events.js";
import { settings } from "./settings.js";
import { TaskRunner } from "./tasks.js";

/** @import { Choice, LoadedPuzzle, Message, Recording } from "../../pkg/api.js" */

const state = {
  /** Set before the page is shown. */
  puzzle: /** @type {LoadedPuzzle} */ (/** @type {unknown} */ (undefined)),
  algorithm: "",
  /** The algorithm shown beside it. @type {string | undefined} */
  rival: undefined,
  /** @type {Readonly<Choice>} */
  choice: { search: false },
  /** One, or two side by side. A still stands in while they are made. @type {readonly Recording[]} */
  recordings: [],
  /** What the reader inferred or skipped. @type {readonly Message[]} */
  notes: [],
};

/** @type {Readonly<typeof state>} */
export const run = state;

const runner = new TaskRunner();
/** The first recording of two, while the second is made. @type {Recording | undefined} */
let waiting;

/** The problem on the board, or the one with this id. */
export function problem(id = state.puzzle?.problem) {
  return settings.problems.find((problem) => problem.id === id) ?? settings.problems[0];
}

export const comparing = () => state.recordings.length > 1;

/** Whether the board shows recordings, rather than a still. */
export const ready = () => state.recordings[0]?.steps > 0;

/**
 * A position of the timeline is a step or, side by side, a reading of the shared clock of cells examined.
 * @param {Recording} recording
 * @param {number} step
 */
export function positionOf(recording, step) {
  return comparing() ? recording.examined(step) : step;
}

/** @param {Recording} recording @param {number} position */
export function stepOf(recording, position) {
  return comparing() ? recording.stepAt(position) : Math.min(position, recording.steps);
}

/** The position at which each recording ends. */
export const ends = () => state.recordings.map((recording) => positionOf(recording, recording.steps));

/** The timeline's last position. */
export const end = () => Math.max(0, ...ends());

/** Takes over a puzzle. @param {LoadedPuzzle} puzzle */
export function setPuzzle(puzzle) {
  state.puzzle?.free();
  state.puzzle = puzzle;
  emit("puzzle");
}

/** Drops the recordings for a still, which frees their memory. @param {string} algorithm @param {string} [rival] */
export function setAlgorithms(algorithm, rival) {
  runner.cancel();
  waiting?.free();
  waiting = undefined;
  state.algorithm = algorithm;
  state.rival = rival;
  setRecordings([state.puzzle.still()]);
}

/** A choice that the puzzle does not allow becomes the best game. @param {Choice} choice */
export function setChoice(choice) {
  let allowed = true;
  for (const recording of state.recordings) allowed = recording.choose(choice);
  state.choice = allowed ? choice : { search: false };
  emit("choice");
}

/** Takes over recordings. @param {Recording[]} recordings */
export function setRecordings(recordings) {
  for (const recording of state.recordings) recording.free();
  state.recordings = recordings;
  state.notes = state.puzzle.notes(recordings[0]);
  setChoice(state.choice);
  emit("recordings", "notes");
}

/** Records the algorithms, unless others are set first. @param {(recordings: Recording[]) => void} finish */
export function record(finish) {
  const { puzzle, algorithm, rival } = state;
  runner.run(puzzle.record(algorithm), (first) => {
    if (!rival) return finish([first]);
    waiting = first;
    runner.run(puzzle.record(rival), (second) => {
      waiting = undefined;
      finish([first, second]);
    });
  });
}
