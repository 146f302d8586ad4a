// The button that opens My code. It is all of this folder that a first visit fetches.

import { onClick } from "../shell/dom.js";
import { fetched } from "../shell/lazy.js";
import { code, keepOutput, openCodePanel } from "../state/code.js";
import { on } from "../state/events.js";
import { mode } from "../state/mode.js";

const fetchPanel = () => fetched(import("./panel.js"));

export function wireOpener() {
  onClick("my-code", async () => {
    const panel = await fetchPanel();
    if (!panel) return;
    openCodePanel();
    panel.enter();
  });
  // The first puzzle is the one that a stored output was for.
  let isFirstPuzzle = true;
  on(["puzzle"], () => {
    if (code.output && !isFirstPuzzle) keepOutput({ ...code.output, isStale: true });
    isFirstPuzzle = false;
  });
  on(["puzzle", "code panel"], () => code.isOpen && !mode.embedded && fetchPanel());
}
