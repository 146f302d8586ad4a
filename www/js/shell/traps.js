// A panic or a lack of memory leaves the wasm module unusable. All that is left to do is to keep the text and say so.

import { t } from "../i18n/i18n.js";
import { pause, playback } from "../state/playback.js";
import { removeSplash } from "./appearance.js";
import { $ } from "./dom.js";
import { saveAfterTrap } from "./session.js";

/** @param {unknown} error */
function handle(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  saveAfterTrap();
  // The notice is written directly, because the listeners of an action call the module.
  removeSplash();
  $("progress").hidden = true;
  $("message").textContent = t("crashed");
  $("fixes").replaceChildren();
  Object.assign($("notice"), { hidden: false, className: "error", role: "alert" });
  if (playback.playing) pause();
}

export function wireTraps() {
  addEventListener("error", (event) => handle(event.error));
  addEventListener("unhandledrejection", (event) => handle(event.reason));
}
