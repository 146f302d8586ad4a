// The button that opens My code. It is all of this folder that a first visit fetches.

import { onClick } from "../shell/dom.js";
import { fetched } from "../shell/lazy.js";
import { code, openCodePanel } from "../state/code.js";
import { on } from "../state/events.js";
import { mode } from "../state/mode.js";

export const fetchPanel = () => fetched(import("./panel.js"));

export function wireOpener() {
  onClick("my-code", async () => {
    const panel = await fetchPanel();
    if (!panel) return;
    openCodePanel();
    panel.enter();
  });
  on(["puzzle", "code panel"], () => (code.isOpen || code.isAnyProblem) && !mode.embedded && fetchPanel());
}
