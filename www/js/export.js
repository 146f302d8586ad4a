// Figures to take away: PNG, GIF, text and an embed. It wires itself, when Export is first pressed.

import init, { Gif } from "../pkg/gif.js";
import { stages, title } from "./board.js";
import { $, field, make, onClick, openDialog } from "./dom.js";
import { copy, download } from "./hand-over.js";
import { t } from "./i18n.js";
import { breathe } from "./lane.js";
import { address, isLocal } from "./links.js";
import { rate, seek } from "./player.js";
import { comparing, end, on, problem, state, stepOf } from "./state.js";

const MOST_FRAMES = 300;
const PNG_RATIO = 2;
const TITLE_HEIGHT = 30;
/** In hundredths of a second. Browsers slow down anything below 2. */
const [SHORTEST_DELAY, LAST_DELAY] = [6, 200];

/** Set while a GIF is made; clearing it cancels. */
let making = false;

const fileName = (/** @type {string} */ ending) => `gridstep-${problem().id}-${state.view.algorithm}${ending}`;

function range() {
  const [a, b] = ["from", "to"].map((id) => Math.max(0, Math.min(end(), Math.round(field(id).valueAsNumber) || 0)));
  return { from: Math.min(a, b), to: Math.max(a, b) };
}

/** The range's positions, or evenly spaced ones that include both its ends. */
function positions() {
  const { from, to } = range();
  const length = Math.min(MOST_FRAMES, to - from + 1);
  return Array.from({ length }, (_, index) => from + Math.round((index * (to - from)) / Math.max(1, length - 1)));
}

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** The page's legend, as a picture of this width. @param {number} width @param {number} ratio @param {CSSStyleDeclaration} style */
function legend(width, ratio, style) {
  const canvas = make("canvas", { width });
  const [context, font] = [contextOf(canvas), `12px ${style.fontFamily}`];
  context.font = font;
  let [x, y] = [12, 8];
  const keys = [...$("legend").querySelectorAll("path")].map((path) => {
    const label = path.closest("li")?.textContent ?? "";
    const length = 32 + context.measureText(label).width;
    if (x + length > width / ratio) [x, y] = [12, y + 19];
    x += length;
    return { path, label, x: x - length, y };
  });
  canvas.height = (y + 19) * ratio;
  for (const { path, label, x, y } of keys) {
    context.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
    Object.assign(context, { fillStyle: style.getPropertyValue("--tone-faint"), font });
    context.fillText(label, 19, 11.5);
    context.scale(0.15, 0.15);
    context.fillStyle = getComputedStyle(path).fill;
    context.fill(new Path2D(path.getAttribute("d") ?? ""));
  }
  return canvas;
}

/** A canvas on which the boards are drawn side by side, each with its caption. @param {number} ratio */
function easel(ratio) {
  const parts = state.films.map((film, index) => {
    const canvas = make("canvas");
    return { film, canvas, stage: stages[index].figure(canvas, ratio) };
  });
  const { width, height } = parts[0].canvas;
  const style = getComputedStyle(document.body);
  const key = legend(width * parts.length, ratio, style);
  const top = key.height + (comparing() ? TITLE_HEIGHT * ratio : 0);
  const canvas = make("canvas", { width: width * parts.length, height: height + top });
  const context = contextOf(canvas);
  /** @param {number} position */
  const draw = (position) => {
    context.fillStyle = style.backgroundColor;
    context.fillRect(0, 0, canvas.width, top);
    context.drawImage(key, 0, 0);
    Object.assign(context, { fillStyle: style.color, font: `600 ${14 * ratio}px ${style.fontFamily}` });
    parts.forEach(({ film, canvas, stage }, index) => {
      stage.draw(film, stepOf(film, position), 1, new Int16Array());
      context.drawImage(canvas, index * width, top);
      const { name, status } = title(index, position);
      if (comparing())
        context.fillText(`${name}: ${status}`, index * width + 12 * ratio, top - 8 * ratio, width - 24 * ratio);
    });
  };
  const free = () => {
    for (const { stage } of parts) stage.free();
  };
  return { canvas, context, draw, free };
}

function savePng() {
  const { canvas, draw, free } = easel(PNG_RATIO);
  draw(state.view.step);
  free();
  const name = fileName(`-${state.view.step}.png`);
  canvas.toBlob((blob) => blob && download(name, blob));
}

async function saveGif() {
  const [frames, { canvas, context, draw, free }] = [positions(), easel(1)];
  const { from, to } = range();
  const delay = Math.max(SHORTEST_DELAY, Math.min(100, (100 * (to - from + 1)) / frames.length / rate()));
  const [gif, progress, button] = [
    new Gif(canvas.width, canvas.height),
    $("export-progress", HTMLProgressElement),
    $("save-gif", HTMLButtonElement),
  ];
  making = button.disabled = true;
  progress.hidden = false;
  for (let index = 0; making && index < frames.length; index++) {
    draw(frames[index]);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    gif.add(new Uint8Array(data.buffer), index === frames.length - 1 ? LAST_DELAY : delay);
    progress.value = (index + 1) / frames.length;
    await breathe();
  }
  if (making) download(fileName(".gif"), gif.finish());
  else gif.free();
  free();
  making = button.disabled = false;
  progress.hidden = true;
}

function text() {
  const transcripts = state.films.map((film, index) => {
    const steps = new Set(positions().map((position) => stepOf(film, position)));
    return `${problem().name}: ${title(index).name}\n${film.legend()}${[...steps].map((step) => film.transcript(step) ?? "").join("")}`;
  });
  return transcripts.join("\n");
}

function showRange() {
  const [{ from, to }, n, { fitsLink }] = [range(), positions().length, state.sheet];
  const view = field("loop").checked ? { step: from, repeat: { from, to } } : {};
  const frame = make("iframe", { title: `gridstep: ${problem().name}`, width: "100%", height: "560" });
  frame.style.border = "0";
  $("sampling").textContent = t(n > to - from ? "frames" : "sampled", { n });
  // Never attached, so it loads nothing; the browser escapes it.
  if (fitsLink) frame.src = address({ embed: true, ...view });
  $("snippet", HTMLTextAreaElement).value = fitsLink ? frame.outerHTML : "";
  $("copy-snippet", HTMLButtonElement).disabled = !fitsLink;
  $("embed-hint").textContent = !fitsLink ? t("tooLarge") : isLocal() ? t("embedLocal") : "";
}

export function openExport() {
  seek(state.view.step);
  Object.assign(field("from"), { max: end(), value: 0 });
  Object.assign(field("to"), { max: end(), value: end() });
  showRange();
  openDialog("export-dialog");
}

const cancel = () => {
  making = false;
};

await init({ module_or_path: new URL("../pkg/gif_bg.wasm", import.meta.url) });
onClick("save-png", savePng);
onClick("save-gif", saveGif);
onClick("save-text", () => download(fileName(".txt"), text()));
onClick("copy-text", (pressed) => copy(text(), pressed));
onClick("copy-snippet", (pressed) => copy($("snippet", HTMLTextAreaElement).value, pressed));
$("export-dialog").addEventListener("input", showRange);
$("export-dialog").addEventListener("close", cancel);
on(["films"], cancel);
