// Run, Watch and Find a counterexample. One job goes on at a time, and stops when what it is about changes.

import { $ } from "../shell/dom.js";
import { code, currentProblem, programText } from "../state/code.js";
import { on } from "../state/events.js";
import { isWatchingProgram, run } from "../state/run.js";
import { stopWatching } from "../state/view.js";
import { watchProgram } from "../watch/job.js";
import { findCounterexample } from "./counterexample.js";
import { mendProgram } from "./editor.js";
import { answered, unanswered } from "./endings.js";
import { isStarted, runPython, startPython, stopPython, timeLimit } from "./python.js";
import { otherLanguage } from "./source.js";
import { boardText, changeSince, hasBadInput, huntProgress, setVerdict } from "./verdict.js";
import { phrase } from "./words.js";

/** @import { Finding, Subject } from "./verdict.js" */
/** @import { Word } from "./words.js" */

/** @type {Record<NonNullable<ReturnType<typeof changeSince>>, Word>} */
const STOPPED_BY = { problem: "stoppedByProblem", program: "stoppedByEdit", grid: "stoppedByGrid" };

/** @type {{ subject: Subject, stopper: AbortController } | undefined} */
let job;

export const isWorking = () => job !== undefined;

/** @param {Word} why */
function stopBecause(why) {
  if (!job) return;
  const { subject, stopper } = job;
  job = undefined;
  stopper.abort();
  stopPython();
  const counterexample = huntProgress()?.smallestFailing;
  const remarks = counterexample ? [phrase("smallestSoFar")] : [];
  setVerdict(subject, { state: "stopped", headline: phrase(why), remarks, counterexample });
}

export const stop = () => stopBecause("stopped");

/** Why there is nothing to run, if so. @param {string} source @returns {Finding | undefined} */
function obstacle(source) {
  if (!/\S/.test(source)) return { state: "error", headline: phrase("noProgram") };
  const language = otherLanguage(source);
  if (language && code.isAnyProblem) return { state: "error", headline: phrase("notPythonHere", { language }) };
  if (language) return { state: "error", headline: phrase("notPython", { language }), isOtherLanguage: true };
  return undefined;
}

/** Whether Python could be started. @param {Subject} subject */
function hasPython(subject) {
  setVerdict(subject, { state: "busy", headline: phrase("starting") });
  return startPython().then(
    () => true,
    () => false,
  );
}

/**
 * @param {string | undefined} grid
 * @param {(subject: Subject, signal: AbortSignal) => Promise<Finding>} work
 */
async function begin(grid, work) {
  stop();
  mendProgram();
  // Its marks would be taken for this program's.
  $("checker", HTMLDetailsElement).open = false;
  const subject = { problem: currentProblem(), source: programText(currentProblem()), grid };
  const refusal = obstacle(subject.source);
  if (refusal) return setVerdict({ ...subject, grid: undefined }, refusal);

  const stopper = new AbortController();
  const { signal } = stopper;
  job = { subject, stopper };
  /** @param {Finding} finding */
  const finish = (finding) => {
    job = undefined;
    setVerdict(subject, finding);
  };
  try {
    const canRun = isStarted() || (await hasPython(subject));
    signal.throwIfAborted();
    if (!canRun) return finish({ state: "error", headline: phrase("offline") });
    const finding = await work(subject, signal);
    signal.throwIfAborted();
    finish(finding);
  } catch (error) {
    if (signal.aborted) return;
    // This is how `import` and `fetch` fail.
    const isOffline = error instanceof TypeError;
    finish({ state: "error", headline: phrase(isOffline ? "offline" : "failed") });
    if (!isOffline) console.error(error);
  }
}

/** @param {Subject} subject @returns {Promise<Finding>} */
async function runOnBoard(subject) {
  const { problem, source, grid = "" } = subject;
  setVerdict(subject, { state: "busy", headline: phrase("running") });
  const seconds = timeLimit(problem);
  const result = await runPython(source, grid, seconds);
  if (result.ending !== "finished") return unanswered(result.ending, result, source, seconds);
  return { ...answered(result), remarks: [phrase("took", { seconds: Math.max(result.seconds, 0.01).toFixed(2) })] };
}

/** @param {Parameters<typeof begin>[1]} work */
function beginOnBoard(work) {
  leaveWatchedProgram();
  if (!hasBadInput()) return begin(boardText(), work);
  stop();
  const subject = { problem: currentProblem(), source: programText(currentProblem()), grid: boardText() };
  setVerdict(subject, { state: "error", headline: phrase("staleGrid"), isAboutInput: true });
}

function leaveWatchedProgram() {
  if (isWatchingProgram()) stopWatching();
}

export function runProgram() {
  beginOnBoard(runOnBoard);
}

export function huntProgram() {
  leaveWatchedProgram();
  if (!code.isAnyProblem) begin(undefined, findCounterexample);
}

/** @param {{ isBeside?: boolean, causes?: Finding["causes"] }} options `causes` are those that a hunt has named */
export function watchOnBoard({ isBeside = Boolean(run.watched?.isBeside), causes } = {}) {
  beginOnBoard(async (subject, signal) => {
    const finding = await watchProgram(subject, signal, isBeside);
    return causes?.length ? { ...finding, causes } : finding;
  });
}

export function wireJobs() {
  on(["program", "input"], () => {
    const change = job && changeSince(job.subject);
    if (change) stopBecause(STOPPED_BY[change]);
  });
}
