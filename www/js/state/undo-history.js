// The inputs that undo and redo return to.

/** @import { Draft } from "./input.js" */

const MOST_STEPS = 200;
const MOST_CHARACTERS = 24 << 20;

export class UndoHistory {
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Past a limit the oldest steps go, but never the newest. @param {Draft} draft */
  push(draft) {
    this.#past.push(draft);
    this.#future = [];
    while (this.#past.length > 1 && this.#isTooLarge()) this.#past.shift();
  }

  #isTooLarge() {
    const characters = this.#past.reduce((sum, { text }) => sum + text.length, 0);
    return this.#past.length > MOST_STEPS || characters > MOST_CHARACTERS;
  }

  /** @param {Draft} present */
  undo(present) {
    this.#future.push(present);
    return this.#past.pop();
  }

  /** @param {Draft} present */
  redo(present) {
    this.#past.push(present);
    return this.#future.pop();
  }
}
