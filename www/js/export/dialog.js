// Figures to take away: PNG, GIF, text and an embed. It wires itself, when Export is first pressed.

import init, { Gif } from "../../pkg/gif.js";
import { titleOf } from "../board/boards.js";
import { t } from "../i18n/i18n.js";
import { isLocal, linkTo } from "../shell/address.js";
import { $, field, make, onClick, openDialog } from "../shell/dom.js";
import { on } from "../state/events.js";
import { playback, rate, seek } from "../state/playback.js";
import { end, problem, run, stepOf } from "../state/run.js";
import { yieldToBrowser } from "../state/tasks.js";
import { copy, download } from "./download.js";
import { Picture } from "./picture.js";

const MOST_FRAMES = 300;
const PNG_RATIO = 2;
/** In hundredths of a second. Browsers slow down anything below 2. */
const DELAY = { shortest: 6, longest: 100, last: 200 };

/** Set while a GIF is made; clearing it cancels. */
let makingGif = false;

/** @param {string} ending */
const fileName = (ending) => `gridstep-${problem().id}-${run.algorithm}${ending}`;

/** @param {string} id */
function positionIn(id) {
  const typed = Math.round(field(id).valueAsNumber) || 0;
  return Math.max(0, Math.min(end(), typed));
}

function range() {
  const ends = [positionIn("from"), positionIn("to")];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

/** The range's positions, or evenly spaced ones that include both its ends. */
function positions() {
  const { from, to } = range();
  const length = Math.min(MOST_FRAMES, to - from + 1);
  const gaps = Math.max(1, length - 1);
  return Array.from({ length }, (_, index) => from + Math.round((index * (to - from)) / gaps));
}

function savePng() {
  const picture = new Picture(PNG_RATIO);
  picture.draw(playback.position);
  picture.free();
  const name = fileName(`-${playback.position}.png`);
  picture.canvas.toBlob((blob) => blob && download(name, blob));
}

/** The delay at which this many frames take as long as playing the range. @param {number} frames */
function frameDelay(frames) {
  const { from, to } = range();
  const seconds = (to - from + 1) / rate();
  return Math.max(DELAY.shortest, Math.min(DELAY.longest, (100 * seconds) / frames));
}

/** @param {boolean} making */
function setMakingGif(making) {
  makingGif = making;
  $("save-gif", HTMLButtonElement).disabled = making;
  $("export-progress").hidden = !making;
}

function cancelGif() {
  makingGif = false;
}

async function saveGif() {
  const frames = positions();
  const delay = frameDelay(frames.length);
  const picture = new Picture(1);
  const gif = new Gif(picture.canvas.width, picture.canvas.height);
  setMakingGif(true);
  for (let index = 0; makingGif && index < frames.length; index++) {
    picture.draw(frames[index]);
    gif.add(picture.pixels(), index === frames.length - 1 ? DELAY.last : delay);
    $("export-progress", HTMLProgressElement).value = (index + 1) / frames.length;
    await yieldToBrowser();
  }
  if (makingGif) download(fileName(".gif"), gif.finish());
  else gif.free();
  picture.free();
  setMakingGif(false);
}

function transcript() {
  const transcripts = run.recordings.map((recording, index) => {
    const steps = new Set(positions().map((position) => stepOf(recording, position)));
    const texts = [...steps].map((step) => recording.transcript(step) ?? "");
    return `${problem().name}: ${titleOf(index).name}\n${recording.textKey()}${texts.join("")}`;
  });
  return transcripts.join("\n");
}

function embedSnippet() {
  const repeat = range();
  const loop = field("loop").checked ? { step: repeat.from, repeat } : {};
  // Never attached, so it loads nothing; the browser escapes it.
  const frame = make("iframe", { title: `gridstep: ${problem().name}`, width: "100%", height: "560" });
  frame.style.border = "0";
  frame.src = linkTo({ embed: true, ...loop });
  return frame.outerHTML;
}

function embedHint() {
  if (!run.puzzle.fitsLink) return t("tooLarge");
  return isLocal() ? t("embedLocal") : "";
}

function showRange() {
  const { from, to } = range();
  const { fitsLink } = run.puzzle;
  const n = positions().length;
  $("sampling").textContent = t(n > to - from ? "frames" : "sampled", { n });
  $("snippet", HTMLTextAreaElement).value = fitsLink ? embedSnippet() : "";
  $("copy-snippet", HTMLButtonElement).disabled = !fitsLink;
  $("embed-hint").textContent = embedHint();
}

export function openExport() {
  seek(playback.position);
  Object.assign(field("from"), { max: end(), value: 0 });
  Object.assign(field("to"), { max: end(), value: end() });
  showRange();
  openDialog("export-dialog");
}

await init({ module_or_path: new URL("../../pkg/gif_bg.wasm", import.meta.url) });
onClick("save-png", savePng);
onClick("save-gif", saveGif);
onClick("save-text", () => download(fileName(".txt"), transcript()));
onClick("copy-text", (pressed) => copy(transcript(), pressed));
onClick("copy-snippet", (pressed) => copy($("snippet", HTMLTextAreaElement).value, pressed));
$("export-dialog").addEventListener("input", showRange);
$("export-dialog").addEventListener("close", cancelGif);
on(["recordings"], cancelGif);
