// Long work in slices, so that the page stays alive and newer work can cancel older.

import { emit, state } from "./state.js";

/** @import { Task } from "../pkg/api.js" */

const SLICE_MS = 20;
/** A first slice is longer, so that most work finishes without ever showing progress. */
const FIRST_SLICE_MS = 45;
/** Copying more of a text than this at a time would hold the page up. */
export const PORTION = 4 << 20;
let turnStart = 0;

/** What is left of a slice: tasks that follow each other without a break share one. @param {number} slice */
function timeLeft(slice) {
  if (!turnStart) {
    turnStart = performance.now();
    queueMicrotask(() => {
      turnStart = 0;
    });
  }
  return turnStart + slice - performance.now();
}

/** Lets the browser handle input and paint. A timer would be throttled, a frame too in a hidden tab. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Passes a text to `take` a portion a turn. Stops, and says so, when `take` gives false.
 * @template {string | Uint8Array} T
 * @param {T} text
 * @param {(portion: T, start: number) => unknown} take
 */
export async function inPortions(text, take) {
  for (let start = 0; start < text.length; start += PORTION) {
    await breathe();
    if (take(/** @type {T} */ (text.slice(start, start + PORTION)), start) === false) return false;
  }
  return true;
}

/** Runs one task at a time. */
export class Lane {
  /** @type {{ task?: Task } | undefined} */
  #job;

  /**
   * Calls `finish` with the task's result: at once if it takes one slice, and never if cancelled.
   * @template T
   * @param {Task | (() => Promise<Task>)} start a task, or a way to one that is slow to set up
   * @param {(result: T) => void} finish
   */
  async run(start, finish) {
    this.cancel();
    const slow = typeof start === "function";
    const job = { task: slow ? undefined : start };
    this.#job = job;
    if (slow) {
      const task = await start();
      if (this.#job !== job) return task.free();
      job.task = task;
      await breathe();
    }
    for (let slice = slow ? SLICE_MS : FIRST_SLICE_MS; this.#job === job && job.task; slice = SLICE_MS) {
      const outcome = job.task.work(timeLeft(slice));
      if ("result" in outcome) {
        this.cancel();
        return finish(outcome.result);
      }
      state.progress = outcome;
      emit("progress");
      await breathe();
    }
  }

  cancel() {
    if (!this.#job) return;
    this.#job.task?.free();
    this.#job = state.progress = undefined;
    emit("progress");
  }
}
