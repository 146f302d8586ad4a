// What stands beside the board: the sentence, the explanation, the pseudocode and the live data.

import { look } from "./board.js";
import { $, keep, make, onClick, sentence, toned, write } from "./dom.js";
import { choose } from "./films.js";
import { t } from "./i18n.js";
import { seek } from "./player.js";
import { emit, on, positionOf, problem, state } from "./state.js";
import { ask } from "./touches.js";

/** @import { Cell, Entry, Frame } from "./shapes.js" */

/** Stepping is announced once it has rested this long, so that holding a key is one sentence. */
const ANNOUNCE_MS = 150;
let announcing = 0;
/** What is shown, so that a redraw of the same step keeps the focus and the pointer where they are. */
let shown = "";

/** @param {Cell | undefined} cell */
function point(cell) {
  state.pointed = cell;
  emit("marks");
}

/** @param {HTMLElement} chip @param {Entry} entry */
function showEntry(chip, { text, tone, cell, placement }) {
  write(toned(chip, tone), text);
  chip.onclick = () =>
    placement ? choose({ search: false, placement }) : cell && look((stage) => stage.reveal(cell.row, cell.col));
  chip.onpointermove = chip.onfocus = () => state.pointed !== cell && point(cell);
  chip.onpointerleave = chip.onblur = () => point(undefined);
  if (chip.matches(":focus-visible")) point(cell);
}

/** @param {Frame["panels"]} panels */
function showPanels(panels) {
  const blank = () => make("div", {}, make("h2"), make("ul"), make("span", { className: "hint" }));
  keep($("panels"), panels.length, blank).forEach(({ children: [heading, list, rest] }, index) => {
    const { title, entries, more } = panels[index];
    write(heading, title);
    const items = keep(list, entries.length, () => make("li", {}, make("button", { type: "button" })));
    for (const [at, item] of items.entries()) showEntry(/** @type {HTMLElement} */ (item.firstChild), entries[at]);
    write(rest, more > 0 ? t("more", { n: more }) : entries.length === 0 ? t("empty") : "");
  });
}

/** @param {string} text */
function announce(text) {
  clearTimeout(announcing);
  if (state.playing || $("announcer").textContent === text) return;
  announcing = setTimeout(() => {
    $("announcer").textContent = text;
  }, ANNOUNCE_MS);
}

/**
 * One algorithm's sentence and pseudocode.
 * @param {"" | "rival-"} prefix
 * @param {string | undefined} id
 * @param {Frame | undefined} frame
 */
function showAlgorithm(prefix, id, frame) {
  const { name = "", code = "" } = problem().algorithms.find((algorithm) => algorithm.id === id) ?? {};
  const [narration, listing] = [$(`${prefix}narration`), $(`${prefix}code`)];
  narration.hidden = listing.hidden = !frame;
  narration.dataset.name = listing.dataset.name = state.frames.length > 1 ? name : "";
  narration.replaceChildren(...sentence(frame?.sentence ?? []));
  const lines = code.split("\n");
  keep(listing, lines.length, () => make("li")).forEach((item, index) => {
    write(item, lines[index].trim());
    item.style.setProperty("--indent", String(lines[index].search(/\S/)));
    item.ariaCurrent = index === frame?.line ? "step" : null;
  });
}

function showFrames() {
  const [frame, rival] = state.frames;
  const now = JSON.stringify([state.frames, state.playing, state.view.algorithm, state.lang]);
  if (now === shown) return;
  shown = now;
  showAlgorithm("", state.view.algorithm, frame);
  showAlgorithm("rival-", state.view.rival, rival);
  showPanels(frame.panels);
  announce($("narration").textContent ?? "");
}

function showWhy() {
  const { why } = state;
  $("why").hidden = !why;
  $("story").classList.toggle("asking", Boolean(why));
  if (!why) return;
  $("why-text").replaceChildren(...sentence(why.sentence));
  $("why-go").hidden = why.step === undefined;
  $("why-go").textContent = t("goToStep", { step: why.step ?? 0 });
  announce($("why-text").textContent ?? "");
}

export function wireStory() {
  onClick("why-go", () => seek(positionOf(state.films[state.why?.board ?? 0], state.why?.step ?? 0)));
  onClick("why-close", () => ask());
  on(["frames"], showFrames);
  on(["step"], showWhy);
  on(["voice"], () => state.why && ask());
}
