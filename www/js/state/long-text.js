// Texts too long for local storage, which is small and blocks the page. IndexedDB holds them, each under its own key.

import { textOf } from "../shell/files.js";
import { newId } from "./storage.js";
import { yieldToBrowser } from "./tasks.js";

/** @typedef {string | LongText} KeptText */

const LONG = 20_000;
/** Until IndexedDB has a text, local storage stands in for it up to this length. */
const STAND_IN_LENGTH = 500_000;
/** Copying more characters than this at a time would hold the page up. */
const PORTION = 4 << 20;
/** A text younger than this may belong to a tab that has yet to mention it. */
const YOUNG_MS = 60_000;
const STORE = "texts";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("gridstep.2");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask @returns {Promise<T>} */
async function transact(mode, ask) {
  database ??= openDatabase();
  const transaction = (await database).transaction(STORE, mode);
  const request = ask(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {string} text */
async function toBlob(text) {
  const parts = [];
  for (let start = 0; start < text.length; start += PORTION) {
    await yieldToBrowser();
    parts.push(new Blob([text.slice(start, start + PORTION)]));
  }
  return new Blob(parts);
}

export class LongText {
  /** Absent until it is read back. @type {string | undefined} */
  #text;
  #isStored;
  /** @type {Promise<boolean> | undefined} */
  #storing;

  /** @param {string} key @param {string} [text] */
  constructor(key, text) {
    this.key = key;
    this.#text = text;
    this.#isStored = text === undefined;
  }

  /** The characters that it holds in memory. */
  get length() {
    return this.#text?.length ?? 0;
  }

  /** `undefined` if the browser no longer has it. */
  async read() {
    this.#text ??= await transact("readonly", (store) => store.get(this.key))
      .then(textOf)
      .catch(() => undefined);
    return this.#text;
  }

  /** Whether it will be there after a reload. */
  store() {
    this.#storing ??= this.#write()
      .catch(() => this.length <= STAND_IN_LENGTH)
      .finally(() => {
        this.#storing = undefined;
      });
    return this.#storing;
  }

  async #write() {
    // Undo can bring back a text that has been swept away.
    const isThere = await transact("readonly", (store) => store.count(this.key));
    if (!isThere && this.#text !== undefined) {
      const blob = await toBlob(this.#text);
      await transact("readwrite", (store) => store.put(blob, this.key));
    }
    this.#isStored = true;
    return true;
  }

  toJSON() {
    return this.#isStored || this.length > STAND_IN_LENGTH ? { longText: this.key } : this.#text;
  }
}

/** @param {string} text @returns {KeptText} */
export const keep = (text) => (text.length > LONG ? new LongText(newId(), text) : text);

/** @param {KeptText | undefined} text */
export const readKept = (text) => (text instanceof LongText ? text.read() : text);

/** A reviver for `JSON.parse`. @param {string} _name @param {any} value */
export const reviveLongText = (_name, value) => (value?.longText ? new LongText(value.longText) : value);

/** Deletes the texts that nothing refers to. @param {(key: string) => boolean} isMentioned */
export async function sweepLongTexts(isMentioned) {
  const keys = await transact("readonly", (store) => store.getAllKeys()).catch(() => []);
  for (const key of keys.map(String)) {
    const age = Date.now() - Number.parseInt(key, 10);
    if (age > YOUNG_MS && !isMentioned(key)) await transact("readwrite", (store) => store.delete(key));
  }
}
