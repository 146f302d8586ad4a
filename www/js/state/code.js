// Owns what My code keeps: each problem's programs, the text in "Check my output", whether the panel is open, and
// the tab for any problem.

import { emit } from "./events.js";
import { input } from "./input.js";

/** @import { KeptText } from "./long-text.js" */

/**
 * A borrowed program is an example, and an adapted one is an example that the user has edited.
 * @typedef {{ text: string, origin: "own" | "borrowed" | "adapted", changedAt: number }} Program
 * @typedef {{ text: KeptText, grid: number }} Output with a hash of the grid that it was for
 * @typedef {object} SavedCode
 * @property {Record<string, Program[]>} programs for each problem, the one in the box and then the earlier ones
 * @property {Output} [output]
 * @property {boolean} [isOpen]
 * @property {boolean} [isAnyProblem]
 */

const MOST_PROGRAMS = 8;
/** The tab for any problem keeps its programs under this key, and its inputs, in the same way, under the next. */
export const ANY_PROBLEM = "any";
export const STDIN = "any input";

const state = {
  /** @type {SavedCode["programs"]} */
  programs: {},
  /** @type {Output | undefined} */
  output: undefined,
  isOpen: false,
  isAnyProblem: false,
  /** That tab's input, if it is too long for its box. It is not stored. @type {string | undefined} */
  longInput: undefined,
  /** Whether the browser took the last save. */
  isKept: true,
};

/** @type {Readonly<typeof state>} */
export const code = state;

/** @param {string} problem @returns {readonly Program[]} */
export const programsOf = (problem) => state.programs[problem] ?? [];

/** @param {string} problem */
export const programText = (problem) => programsOf(problem)[0]?.text ?? "";

/** The key of the tab that is showing. */
export const currentProblem = () => (state.isAnyProblem ? ANY_PROBLEM : input.problem);

export const standardInput = () => state.longInput ?? programText(STDIN);

/** Behind the first program, only the user's work is kept, each once. @param {Program[]} programs newest first */
function tidy([current, ...earlier]) {
  const kept = [current];
  for (const program of earlier) {
    const isRepeat = kept.some(({ text, origin }) => origin !== "borrowed" && text === program.text);
    if (program.origin !== "borrowed" && /\S/.test(program.text) && !isRepeat) kept.push(program);
  }
  return kept.slice(0, MOST_PROGRAMS);
}

/** @param {string} problem @param {Program[]} programs */
function setPrograms(problem, programs) {
  state.programs = { ...state.programs, [problem]: tidy(programs) };
  emit("program");
}

/** Puts a program in front of the present one. @param {string} problem @param {string} text @param {Program["origin"]} origin */
export function replaceProgram(problem, text, origin = "own") {
  // A text box holds only \n.
  const program = { text: text.replace(/\r\n?/g, "\n"), origin, changedAt: Date.now() };
  setPrograms(problem, [program, ...programsOf(problem)]);
}

/** Changes the present program. @param {string} problem @param {string} text */
export function editProgram(problem, text) {
  const [present, ...earlier] = programsOf(problem);
  const origin = present && present.origin !== "own" ? "adapted" : "own";
  setPrograms(problem, [{ text, origin, changedAt: Date.now() }, ...earlier]);
}

/** @param {Output | undefined} output */
export function keepOutput(output) {
  state.output = output;
  emit("output");
}

/** @param {string | undefined} text */
export function setLongInput(text) {
  state.longInput = text;
  emit("program");
}

/** @param {boolean} isAnyProblem */
export function setAnyProblem(isAnyProblem) {
  if (isAnyProblem === state.isAnyProblem) return;
  state.isAnyProblem = isAnyProblem;
  emit("tab", "program");
}

export function openCodePanel() {
  state.isOpen = true;
  emit("code panel");
}

export function closeCodePanel() {
  state.isOpen = false;
  emit("code panel");
}

/** @param {boolean} isKept */
export function noteCodeKept(isKept) {
  if (isKept === state.isKept) return;
  state.isKept = isKept;
  emit("kept");
}

/** @returns {SavedCode} */
export function savedCode() {
  const { programs, output, isOpen, isAnyProblem } = state;
  return { programs, output, isOpen, isAnyProblem };
}

/** The programs of several tabs, newest first. What is damaged is left out. @param {(SavedCode | undefined)[]} tabs @returns {SavedCode} */
export function mergeCode(tabs) {
  /** @type {SavedCode["programs"]} */
  const programs = {};
  for (const [problem, list] of tabs.flatMap((tab) => Object.entries(tab?.programs ?? {}))) {
    const sound = [list].flat().filter((program) => typeof program?.text === "string");
    const all = [...(programs[problem] ?? []), ...sound].sort((a, b) => b.changedAt - a.changedAt);
    if (all.length > 0) programs[problem] = tidy(all);
  }
  return { programs };
}

/** Call it before the page is shown. @param {SavedCode | undefined} saved */
export function restoreCode(saved) {
  state.programs = mergeCode([saved]).programs;
  state.output = saved?.output;
  state.isOpen = saved?.isOpen === true;
  state.isAnyProblem = saved?.isAnyProblem === true;
}
