// Long work in slices, so that the page stays alive and newer work can cancel older.

import { emit, state } from "./state.js";

/** @import { Task } from "../pkg/engine.js" */

/** The first slice is long enough for most work to finish without ever showing progress. */
const FIRST_SLICE_MS = 40;
const SLICE_MS = 12;

/** Lets the browser handle input and paint. A timer would be throttled, a frame too in a hidden tab. */
export function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Runs one task at a time. */
export class Lane {
  /** @type {Task | undefined} */
  #task;

  get busy() {
    return this.#task !== undefined;
  }

  /**
   * Calls `finish` with the task's result, at once if it takes one slice, and never if cancelled.
   * @template T
   * @param {Task} task
   * @param {(result: T) => void} finish
   */
  async run(task, finish) {
    this.cancel();
    this.#task = task;
    for (let slice = FIRST_SLICE_MS; this.#task === task; slice = SLICE_MS) {
      const outcome = task.work(slice);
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
    if (!this.#task) return;
    this.#task.free();
    this.#task = undefined;
    state.progress = undefined;
    emit("progress");
  }
}
