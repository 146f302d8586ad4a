// A picture of the page's boards: the legend, then the boards side by side, each with its caption.

import { boards, titleOf } from "../board/boards.js";
import { $, make } from "../shell/dom.js";
import { comparing, run, stepOf } from "../state/run.js";

/** Lengths are in CSS pixels, and `ratio` is the picture's pixels to one of those. */
const INSET = 12;
const TITLE_HEIGHT = 30;
const LEGEND_LINE = 19;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** Places the keys of the page's legend in lines. @param {CanvasRenderingContext2D} context @param {number} width */
function layOutLegend(context, width) {
  const keys = [];
  let x = INSET;
  let y = 8;
  for (const item of $("legend").children) {
    const label = item.textContent ?? "";
    const indent = 0.15 * (item.querySelector("svg")?.viewBox.baseVal.width ?? 0) + 4;
    const length = indent + 13 + context.measureText(label).width;
    if (x + length > width) {
      x = INSET;
      y += LEGEND_LINE;
    }
    keys.push({ paths: item.querySelectorAll("path"), label, indent, x, y });
    x += length;
  }
  return { keys, height: y + LEGEND_LINE };
}

/** @param {number} width in the picture's pixels @param {number} ratio */
function drawLegend(width, ratio) {
  const style = getComputedStyle(document.body);
  const font = `12px ${style.fontFamily}`;
  const canvas = make("canvas", { width });
  const context = contextOf(canvas);
  context.font = font;
  const { keys, height } = layOutLegend(context, width / ratio);
  // Resizing a canvas resets its font.
  canvas.height = height * ratio;
  context.font = font;
  for (const { paths, label, indent, x, y } of keys) {
    context.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
    context.fillStyle = style.getPropertyValue("--tone-faint");
    context.fillText(label, indent, 11.5);
    context.scale(0.15, 0.15);
    for (const path of paths) {
      context.fillStyle = getComputedStyle(path).fill;
      context.fill(new Path2D(path.getAttribute("d") ?? ""));
    }
  }
  return canvas;
}

export class Picture {
  #ratio;
  #parts;
  #legend;
  /** Where the boards start. */
  #top;

  /** @param {number} ratio */
  constructor(ratio) {
    this.#ratio = ratio;
    this.#parts = run.recordings.map((recording, index) => {
      const canvas = make("canvas");
      return { recording, canvas, board: boards[index].figure(canvas, ratio) };
    });
    const first = this.#parts[0].canvas;
    const width = first.width * this.#parts.length;
    this.#legend = drawLegend(width, ratio);
    this.#top = this.#legend.height + (comparing() ? TITLE_HEIGHT * ratio : 0);
    this.canvas = make("canvas", { width, height: this.#top + first.height });
  }

  /** @param {number} position */
  draw(position) {
    const context = contextOf(this.canvas);
    const style = getComputedStyle(document.body);
    const inset = INSET * this.#ratio;
    context.fillStyle = style.backgroundColor;
    context.fillRect(0, 0, this.canvas.width, this.#top);
    context.drawImage(this.#legend, 0, 0);
    context.fillStyle = style.color;
    context.font = `600 ${14 * this.#ratio}px ${style.fontFamily}`;
    for (const [index, { recording, canvas, board }] of this.#parts.entries()) {
      const left = index * canvas.width;
      board.draw(recording, { step: stepOf(recording, position), progress: 1, ringed: [] });
      context.drawImage(canvas, left, this.#top);
      if (!comparing()) continue;
      const { name, status } = titleOf(index, position);
      context.fillText(`${name}: ${status}`, left + inset, this.#top - 8 * this.#ratio, canvas.width - 2 * inset);
    }
  }

  /** RGBA bytes. */
  pixels() {
    const { data } = contextOf(this.canvas).getImageData(0, 0, this.canvas.width, this.canvas.height);
    return new Uint8Array(data.buffer);
  }

  free() {
    for (const { board } of this.#parts) board.free();
  }
}
