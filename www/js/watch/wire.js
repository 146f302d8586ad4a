// Wires what watching adds to the page, and keeps the page's layout in line with it.

import { $ } from "../shell/dom.js";
import { on } from "../state/events.js";
import { isWatchingProgram } from "../state/run.js";
import { wireAnyProblem } from "./any-problem.js";
import { wireWatchBar } from "./bar.js";
import { wireHistory } from "./history.js";
import { wireWatchSession } from "./session.js";
import { wireSource } from "./source.js";

export function wireWatching() {
  const { classList } = document.body;
  wireWatchSession();
  wireWatchBar();
  wireSource();
  wireHistory();
  wireAnyProblem();
  // The board needs the room while a program is watched, and the box gets it back when it is typed in.
  $("program").addEventListener("input", () => classList.add("editing"));
  $("program").addEventListener("click", () => classList.add("editing"));
  on(["watched"], () => {
    classList.toggle("watching", isWatchingProgram());
    classList.remove("editing");
  });
}
