// Owns each problem's drafts, and undo. Every way that a grid comes in ends in one of these actions.
//
// The input on the page is laid over `base`, the drafts as they stood before the present edit. So an edit that turns
// out to be another problem's grid goes to that problem, and leaves the first one's draft as it was.

import { openExample, readInput, refuseSize } from "../../pkg/api.js";
import { message } from "../i18n/i18n.js";
import { showAlert } from "./alert.js";
import { displacedDraft, draftsOf, isBlank, withDraft, withoutCurrentDraft } from "./drafts.js";
import { emit } from "./events.js";
import * as page from "./input.js";
import { EDITABLE_LENGTH, editableText, input } from "./input.js";
import { readKept } from "./long-text.js";
import { problem, run } from "./run.js";
import { TaskRunner } from "./tasks.js";
import { UndoHistory } from "./undo-history.js";
import { currentView } from "./view.js";

/** @import { Fix, LoadedPuzzle, LoadTask, View } from "../../pkg/api.js" */
/** @import { Content, Draft, Origin, Workspace } from "./drafts.js" */

/** @type {Workspace} */
let base = { problem: "", drafts: {} };
/** Set until the page shows the current draft of `base`. @type {symbol | undefined} */
let opening = Symbol();
/** How the input on the page stands to that draft: as an edit of it, or as a new one in front of it. */
let isNewDraft = false;
/** @type {Origin} */
let origin = "borrowed";
let changedAt = 0;

const history = new UndoHistory();
const loader = new TaskRunner();

export const canUndo = () => history.canUndo;
export const canRedo = () => history.canRedo;
export const isOwn = () => origin === "own";
export const isLink = (text = "") => /(^|#)gridstep=/.test(text.slice(0, 2000));

/** @param {Content} content */
function overBase(content) {
  const isEdit = !isNewDraft && input.problem === base.problem;
  return withDraft(isEdit ? withoutCurrentDraft(base) : base, input.problem, { ...content, origin, changedAt });
}

/** @returns {Workspace} */
export const workspace = () => (opening ? base : overBase(page.snapshot()));

/** The drafts behind the one on the page, and which of them it has taken the place of. */
export function otherDrafts() {
  // Writing out a large board would be slow, and makes no difference here.
  const present = opening ? base : overBase({ text: editableText(), caseIndex: 0 });
  return { earlier: draftsOf(present).slice(1), displaced: displacedDraft(present) };
}

/** The workspace with its current draft marked as one not to read, made without calling the module. */
export function workspaceAfterTrap() {
  if (!opening) return overBase(page.snapshotAfterTrap());
  const [draft] = draftsOf(base);
  if (!draft) return base;
  const unread = { ...draft, text: draft.text ?? draft.grid, grid: undefined, unread: true };
  return withDraft(withoutCurrentDraft(base), base.problem, unread);
}

/** @param {Origin} newOrigin */
function noteChange(newOrigin) {
  loader.cancel();
  if (opening) isNewDraft = true;
  opening = undefined;
  origin = newOrigin;
  changedAt = Date.now();
}

/** What follows can be undone. */
export function pushUndoStep() {
  if (run.puzzle) history.push(workspace());
}

/** What follows is a step of undo, and goes in front of the present draft. @param {Origin} newOrigin */
function beginDraft(newOrigin) {
  pushUndoStep();
  const present = workspace();
  const [draft] = draftsOf(present);
  if (draft && !isBlank(draft)) base = present;
  noteChange(newOrigin);
  isNewDraft = true;
}

/** What follows is a step of undo, and a change to the present draft. */
function beginEdit() {
  pushUndoStep();
  // A text that is not valid may yet turn out to be another problem's.
  if (!input.refusal && !opening) {
    base = workspace();
    isNewDraft = false;
  }
  noteChange("own");
}

/** Shows a workspace's current draft, or else its problem's first example. @param {Workspace} target @param {() => void} [done] */
export async function open(target, done) {
  loader.cancel();
  page.stopReading();
  const thisOpening = Symbol();
  opening = thisOpening;
  base = { ...target, problem: problem(target.problem).id };
  const [draft = { caseIndex: 0, origin: "borrowed", changedAt: 0 }] = draftsOf(base);
  const [text, grid] = await Promise.all([readKept(draft.text), readKept(draft.grid)]);
  if (opening !== thisOpening) return;
  const isLost = draft.text ? text === undefined : draft.grid !== undefined && grid === undefined;
  if (isLost) {
    open(withoutCurrentDraft(base), () => showAlert(message("lost")));
    return;
  }
  page.restore(base.problem, draft, { text, grid }, () => {
    // A text that was left while it was being read may belong elsewhere.
    if (input.problem !== base.problem) base = withoutCurrentDraft(base);
    opening = undefined;
    isNewDraft = false;
    origin = draft.origin;
    changedAt = draft.changedAt;
    emit("input");
    done?.();
  });
}

/** Sets the drafts that a link is about to be opened in front of. @param {Workspace} stored */
export function startFrom(stored) {
  base = stored;
}

/** Brings a draft to the front, as a step of undo. @param {Draft} draft */
export function openDraft(draft, id = workspace().problem) {
  pushUndoStep();
  open(withDraft(workspace(), id, { ...draft, changedAt: Date.now() }));
}

export function backToOwnDraft() {
  const { displaced } = otherDrafts();
  if (displaced) openDraft(displaced);
}

/** Takes back a text that was not meant as a grid, as a step of undo. What it covered shows again. */
export function withdrawText() {
  pushUndoStep();
  const before = { ...base, problem: input.problem };
  const wasStored = draftsOf(before)[0]?.text === page.snapshot().text;
  open(wasStored ? withoutCurrentDraft(before) : before);
}

/** Goes to a problem's draft. Asked for the problem that is showing, it goes back to the user's own. @param {string} id */
export function switchProblem(id) {
  const present = workspace();
  if (id === present.problem) return backToOwnDraft();
  pushUndoStep();
  open({ ...present, problem: id });
}

export function undo() {
  if (history.canUndo) open(history.undo(workspace()));
}

export function redo() {
  if (history.canRedo) open(history.redo(workspace()));
}

/**
 * Shows what a task makes, as a step of undo. If it fails, nothing changes.
 * @param {LoadTask} task
 * @param {Origin} newOrigin
 * @param {{ viewChanges?: Partial<View>, done?: () => void, failed?: typeof showAlert }} options
 */
export function load(task, newOrigin, { viewChanges, done, failed = showAlert } = {}) {
  loader.run(task, (result) => {
    if ("error" in result) return failed(result.error);
    beginDraft(newOrigin);
    page.adopt(result.puzzle, result.view && { ...result.view, ...viewChanges });
    done?.();
  });
}

/** @param {number} index @param {() => void} [done] */
export function loadExample(index, done) {
  load(openExample(input.problem, index), "borrowed", { done });
}

/** Opens a link or a whole input in front of the present draft. @param {string} text @param {Origin} newOrigin */
export function replaceWith(text, newOrigin = "own") {
  const tooLarge = refuseSize(text.length);
  if (tooLarge) return showAlert(tooLarge.error);
  // A pasted embed is a wish to see its grid, not to lose the page around it.
  const viewChanges = { embed: false, repeat: undefined };
  if (isLink(text)) return load(readInput(text, input.problem), "borrowed", { viewChanges });
  beginDraft(newOrigin);
  // A text box holds only \n, and places in errors have to match it.
  const normalized = text.length <= EDITABLE_LENGTH ? text.replace(/\r\n?/g, "\n") : text;
  page.read(normalized, { arrived: true });
}

/**
 * Reads the text box after a change.
 * @param {string} text
 * @param {"same step" | "new step" | "new draft"} kind
 */
export function edit(text, kind) {
  if (kind === "new draft") beginDraft("own");
  else if (kind === "new step") beginEdit();
  else noteChange("own");
  page.read(text, { caseIndex: kind === "new draft" ? 0 : input.caseIndex });
}

/** @param {Fix} fix */
export function applyFix(fix) {
  const { text = "", caseIndex } = input;
  beginEdit();
  if ("problem" in fix) page.read(text, { problem: fix.problem, caseIndex, arrived: true });
  else page.read(text.slice(0, fix.span.start) + fix.text + text.slice(fix.span.end), { caseIndex, arrived: true });
}

/** @param {number} index */
export function chooseCase(index) {
  base = workspace();
  isNewDraft = false;
  page.showCase(index);
}

/**
 * Starts a change to the board itself. It rewrites the text, so a text that holds more than the grid is kept.
 * So is a grid that may be about to lose rows.
 */
export function beginDrawing({ mayCrop = false } = {}) {
  const holdsMore = input.typed && input.text?.trim() !== run.puzzle.text().trim();
  if (holdsMore || mayCrop) beginDraft("own");
  else beginEdit();
}

/** Takes over the board as drawn so far. Pieces stay where the user put them. @param {LoadedPuzzle} puzzle */
export function draw(puzzle) {
  const replacesUnfinishedText = input.refusal !== undefined;
  noteChange("own");
  page.adopt(puzzle, { ...currentView(), step: 0, repeat: undefined });
  if (replacesUnfinishedText) showAlert(message("textKept"));
}
