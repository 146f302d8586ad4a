// The workspaces that undo and redo return to.

import { draftsOf } from "./drafts.js";

/** @import { Workspace } from "./drafts.js" */

const MOST_STEPS = 200;
const MOST_CHARACTERS = 24 << 20;

/** Its other drafts are shared with the steps around it. @param {Workspace} workspace */
function characters(workspace) {
  const [draft] = draftsOf(workspace);
  return (draft?.text?.length ?? 0) + (draft?.grid?.length ?? 0);
}

export class UndoHistory {
  /** @type {Workspace[]} */
  #past = [];
  /** @type {Workspace[]} */
  #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Past a limit the oldest steps go, but never the newest. @param {Workspace} workspace */
  push(workspace) {
    this.#past.push(workspace);
    this.#future = [];
    while (this.#past.length > 1 && this.#isTooLarge()) this.#past.shift();
  }

  #isTooLarge() {
    const total = this.#past.reduce((sum, workspace) => sum + characters(workspace), 0);
    return this.#past.length > MOST_STEPS || total > MOST_CHARACTERS;
  }

  /** @param {Workspace} present */
  undo(present) {
    this.#future.push(present);
    return this.#past.pop() ?? present;
  }

  /** @param {Workspace} present */
  redo(present) {
    this.#past.push(present);
    return this.#future.pop() ?? present;
  }
}
