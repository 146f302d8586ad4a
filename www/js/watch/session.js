// Puts a watched program, or printed grids, on the board. Their wasm module is fetched when it is first needed.

import { canvases } from "../board/boards.js";
import { emit, on, together } from "../state/events.js";
import { run } from "../state/run.js";
import { followLocale } from "../state/settings.js";
import { TaskRunner } from "../state/tasks.js";
import { rearrangeWatched, startWatching } from "../state/view.js";

/** @import { Message } from "../../pkg/api.js" */
/** @import { Contents, Selection, Watch, WatchTask } from "../../pkg/watch.js" */
/** @typedef {typeof import("../../pkg/watch.js")} Module */

const runner = new TaskRunner();
/** @type {Promise<Module> | undefined} */
let loading;
/** @type {{ contents: Contents, selection: Selection, room: string } | undefined} */
let shown;

/** What the watched run has, and which of it is on the board. */
export const watchedContents = () => (run.watched ? shown : undefined);

async function load() {
  const module = await import("../../pkg/watch.js");
  await module.default({ module_or_path: new URL("../../pkg/watch_bg.wasm", import.meta.url) });
  followLocale(module.setLocale);
  return module;
}

/** Like `import`, it rejects with a TypeError if it cannot be fetched. */
export function loadWatching() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

const room = () => /** @type {const} */ ([canvases[0].clientWidth, canvases[0].clientHeight]);

/**
 * Resolves once the run is on the board, and never if `cancelWatching` or another run comes first.
 * @param {Module} module
 * @param {WatchTask} task
 * @param {{ source?: string, isBeside: boolean }} how
 * @returns {Promise<Contents>}
 */
function show(module, task, how) {
  return new Promise((resolve) => {
    runner.run(task, (/** @type {Watch} */ watch) => {
      const contents = watch.contents();
      shown = { contents, selection: contents.usual, room: String(room()) };
      const recording = watch.recording(contents.usual, ...room());
      together(() => {
        startWatching({ ...how, watch, recording, Canvas: module.BoardCanvas });
        emit("watched contents");
      });
      resolve(contents);
    });
  });
}

export const cancelWatching = () => runner.cancel();

/**
 * @param {Module} module
 * @param {{ source: string, input: string, trace: string, stdout: string, ending?: Message, isBeside: boolean }} program
 */
export function showProgram(module, { source, input, trace, stdout, ending, isBeside }) {
  return show(module, module.watchProgram(source, input, trace, stdout, ending), { source, isBeside });
}

/** @param {Module} module @param {string} text */
export const showPrinted = (module, text) => show(module, module.watchPrinted(text), { isBeside: false });

/** @param {Partial<Selection>} change */
export function selectWatched(change) {
  if (!run.watched || !shown) return;
  shown = { ...shown, selection: { ...shown.selection, ...change }, room: String(room()) };
  rearrangeWatched(run.watched.watch.recording(shown.selection, ...room()));
  emit("watched contents");
}

export function wireWatchSession() {
  // How several grids are best laid out depends on the canvas's shape.
  const fitRoom = () => shown && shown.selection.grids.length > 1 && shown.room !== String(room()) && selectWatched({});
  new ResizeObserver(() => requestAnimationFrame(fitRoom)).observe(canvases[0]);
  on(["puzzle"], cancelWatching);
}
