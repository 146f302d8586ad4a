// Owns the word about something that failed and changed nothing: a damaged link, an unreadable file, no network.

import { emit } from "./events.js";

/** @import { Message } from "../../pkg/api.js" */

const state = {
  /** @type {Message | undefined} */
  message: undefined,
};

/** @type {Readonly<typeof state>} */
export const alerts = state;

/** It stands until the input changes. @param {Message} message */
export function showAlert(message) {
  state.message = message;
  emit("alert");
}

/** The change of input that follows is what takes it off the page. */
export function dismissAlert() {
  state.message = undefined;
}
