// Every way that a grid comes in, and the history of grids for undo and for the problem tabs.

import { openExample, readInput, refuseSize, textOf } from "../pkg/api.js";
import { show } from "./films.js";
import { said } from "./i18n.js";
import { breathe, inPortions, Lane, PORTION } from "./lane.js";
import { emit, state } from "./state.js";

/** @import { Sheet, Task } from "../pkg/api.js" */
/** @import { Fix, Loaded, Refused, View } from "./shapes.js" */
/** @import { Source } from "./state.js" */
/** @typedef {{ source: Source, problem: string, caseIndex: number }} Snapshot */

/** A text box with more characters than this takes longer than a frame to lay out. */
export const EDITABLE_LENGTH = 120_000;
const HISTORY_STEPS = 200;
const HISTORY_BYTES = 24 << 20;

const lane = new Lane();
export const history = { past: /** @type {Snapshot[]} */ ([]), future: /** @type {Snapshot[]} */ ([]) };
/** The last input of each problem that has been left. @type {Map<string, Snapshot>} */
const left = new Map();

/** @returns {Snapshot} */
function snapshot() {
  const { source, sheet, view, caseIndex } = state;
  // A large generated grid is kept as the link to its recipe: writing it out would hold the page up.
  const link = () => sheet.link(view.algorithm, view.rival, false, undefined, 0, false, new Uint32Array());
  return { source: source ?? (sheet.fitsLink ? link() : sheet.text()), problem: sheet.problem, caseIndex };
}

/** Makes the present input a step that undo returns to. */
export function remember() {
  if (!state.sheet) return;
  const { past } = history;
  past.push(snapshot());
  history.future = [];
  let bytes = past.reduce((sum, { source }) => sum + source.length, 0);
  while (past.length > 1 && (past.length > HISTORY_STEPS || bytes > HISTORY_BYTES))
    bytes -= past.shift()?.source.length ?? 0;
}

/** @param {"past" | "future"} from */
export function travel(from) {
  const target = history[from].pop();
  if (!target) return;
  history[from === "past" ? "future" : "past"].push(snapshot());
  read(target.source, target);
}

/** @param {Source} source @returns {Source} */
function editable(source) {
  if (typeof source === "string" || source.length > EDITABLE_LENGTH) return source;
  // A text box holds only \n, and places in errors have to match it.
  return textOf(source)
    .replace(/^\u200b/, "")
    .replace(/\r\n?/g, "\n");
}

/**
 * Takes over a sheet whose text is just its judge input.
 * @param {Sheet} sheet
 * @param {View} [view]
 */
export function adopt(sheet, view) {
  lane.cancel();
  state.source = sheet.rows * sheet.cols < EDITABLE_LENGTH ? editable(sheet.text()) : undefined;
  accept(sheet, 0, view);
}

/** @param {Sheet} sheet @param {number} caseIndex @param {View} [view] */
function accept(sheet, caseIndex, view) {
  state.refusal = undefined;
  state.caseIndex = caseIndex;
  show(sheet, view);
  emit("source");
}

/**
 * False if the text is not ASCII. Nearly all input is, and for that this is several times quicker than `encode`.
 * @param {string} text
 * @param {Uint8Array} bytes
 */
function writeAscii(text, bytes, start = 0) {
  return new TextEncoder().encodeInto(text, bytes.subarray(start, start + text.length)).read === text.length;
}

/** @param {Source} text */
function encode(text) {
  if (typeof text !== "string") return text;
  const bytes = new Uint8Array(text.length);
  return writeAscii(text, bytes) ? bytes : new TextEncoder().encode(text);
}

/** @param {Source} text */
async function encodeHuge(text) {
  if (typeof text !== "string") return text;
  const bytes = new Uint8Array(text.length);
  const ascii = await inPortions(text, (portion, start) => writeAscii(portion, bytes, start));
  return ascii ? bytes : new TextEncoder().encode(text);
}

/** @param {Refused} refusal */
export function refuse(refusal) {
  state.refusal = refusal;
  if (state.sheet) emit("source");
}

/**
 * Reads a text, a file's bytes or a link. If that fails, the text stays and so does the board.
 * @param {Source} raw
 * @param {{ problem?: string, caseIndex?: number, view?: View, done?: () => void }} options
 */
export function read(raw, { problem = state.sheet?.problem ?? "", caseIndex = 0, view, done } = {}) {
  const source = editable(raw);
  state.source = source;
  const refusal = refuseSize(source.length);
  if (refusal) {
    lane.cancel();
    return refuse(refusal);
  }
  const startSlowly = async () => {
    const bytes = await encodeHuge(source);
    if (state.source === source) state.source = bytes;
    await breathe();
    return readInput(bytes, problem);
  };
  lane.run(
    source.length < PORTION ? readInput(encode(source), problem) : startSlowly,
    (/** @type {Loaded | Refused} */ result) => {
      if ("error" in result) refuse(result);
      else if (result.view) adopt(result.sheet, result.view);
      else {
        accept(result.sheet.case(caseIndex), caseIndex, view);
        result.sheet.free();
      }
      done?.();
    },
  );
}

/** Reads an input in the place of the present one. @param {Source} source @param {string} [problem] */
export function replaceWith(source, problem) {
  remember();
  read(typeof source === "string" && source.length <= EDITABLE_LENGTH ? source.replace(/\r\n?/g, "\n") : source, {
    problem,
  });
}

/** @param {File} file */
export async function readFile(file) {
  const refusal = refuseSize(file.size);
  if (refusal) return refuse(refusal);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (buffer) replaceWith(new Uint8Array(buffer));
  else refuse({ error: said("unreadable"), fixes: [] });
}

/** Shows what a task generates. @param {Task} task @param {() => void} [done] */
export function produce(task, done) {
  lane.run(task, (/** @type {Loaded | Refused} */ result) => {
    if ("error" in result) return refuse(result);
    remember();
    adopt(result.sheet);
    done?.();
  });
}

/** @param {number} index */
export function chooseCase(index) {
  accept(state.sheet.case(index), index);
}

/** Goes back to a problem's last input, or to its first example. @param {string} id */
export function switchProblem(id) {
  if (id === state.sheet.problem) return;
  left.set(state.sheet.problem, { ...snapshot(), ...(state.refusal && { source: state.sheet.text(), caseIndex: 0 }) });
  const last = left.get(id);
  if (!last) return produce(openExample(id, 0));
  remember();
  read(last.source, last);
}

/** @param {Fix} fix */
export function applyFix(fix) {
  const source = state.source ?? "";
  if ("problem" in fix) return read(source, { problem: fix.problem });
  const text = typeof source === "string" ? source : textOf(source);
  replaceWith(text.slice(0, fix.span.start) + fix.text + text.slice(fix.span.end));
}
