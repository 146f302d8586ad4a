// What a workspace is, and the ways in which one follows from another. Nothing here changes its arguments.

/** @import { View } from "../../pkg/api.js" */
/** @import { KeptText } from "./long-text.js" */

/**
 * All that it takes to bring an input back. It has a text, a grid or both.
 * @typedef {object} Content
 * @property {KeptText} [text] as typed, pasted or opened, valid or not
 * @property {KeptText} [grid] the board, as a link or a judge's input, unless reading the text gives it
 * @property {number} caseIndex
 * @property {View} [view]
 * @property {string} [size] for a menu; absent if the text is not valid
 * @property {boolean} [unread] the text stopped the module, so it is shown without being read
 */

/**
 * Own drafts are typed, pasted, opened or drawn. Borrowed ones are examples and links.
 * @typedef {"own" | "generated" | "borrowed"} Origin
 * @typedef {Content & { origin: Origin, changedAt: number }} Draft
 */

/**
 * @typedef {object} Workspace
 * @property {string} problem the one on the board
 * @property {Record<string, Draft[]>} drafts for each problem, the current draft and then the earlier ones
 */

const MOST_DRAFTS = 21;

/** @param {Draft} draft */
export const isBlank = ({ text }) => typeof text === "string" && !/\S/.test(text);

/** @param {Draft} draft */
function identity({ text, grid }) {
  const source = text ?? grid;
  return typeof source === "string" ? source : source?.key;
}

/** Whether an earlier draft is worth its place behind the newer ones. @param {Draft} draft @param {Draft[]} newer */
function isWorthKeeping(draft, newer) {
  if (draft.origin === "borrowed" || isBlank(draft)) return false;
  const alike = newer.filter(({ origin }) => origin === draft.origin);
  // Otherwise a few presses of Random would push out what was typed.
  if (draft.origin === "generated") return alike.length === 0;
  return !alike.some((other) => identity(other) === identity(draft));
}

/** @param {Draft[]} drafts newest first */
function tidy([current, ...earlier]) {
  const kept = [current];
  for (const draft of earlier) {
    if (kept.length < MOST_DRAFTS && isWorthKeeping(draft, kept)) kept.push(draft);
  }
  return kept;
}

/** @param {Workspace} workspace */
export const draftsOf = (workspace, problem = workspace.problem) => workspace.drafts[problem] ?? [];

/** Goes to a problem with a new draft, in front of those that it has. @param {Workspace} workspace @param {string} problem @param {Draft} draft @returns {Workspace} */
export function withDraft(workspace, problem, draft) {
  const drafts = tidy([draft, ...draftsOf(workspace, problem)]);
  return { problem, drafts: { ...workspace.drafts, [problem]: drafts } };
}

/** @param {Workspace} workspace @returns {Workspace} */
export function withoutCurrentDraft(workspace) {
  const { problem, drafts } = workspace;
  return { problem, drafts: { ...drafts, [problem]: draftsOf(workspace).slice(1) } };
}

/** The drafts of several tabs, newest first, on the first tab's problem. @param {Workspace[]} workspaces @returns {Workspace} */
export function merge(workspaces) {
  const problems = new Set(workspaces.flatMap(({ drafts }) => Object.keys(drafts)));
  /** @type {Workspace["drafts"]} */
  const drafts = {};
  for (const problem of problems) {
    const all = workspaces.flatMap((workspace) => draftsOf(workspace, problem));
    if (all.length > 0) drafts[problem] = tidy(all.sort((a, b) => b.changedAt - a.changedAt));
  }
  return { problem: workspaces[0]?.problem ?? "", drafts };
}

/** What an example, a link or a generated grid has taken the place of. @param {Workspace} workspace */
export function displacedDraft(workspace) {
  const [current, ...earlier] = draftsOf(workspace);
  if (!current || (current.origin === "own" && !isBlank(current))) return undefined;
  return earlier.find(({ origin }) => origin === "own") ?? earlier[0];
}
