// Starts the page, and wires its parts together.

import init from "../pkg/api.js";
import { wireAnswer } from "./answer.js";
import { wireBoard } from "./board.js";
import { applyTheme, applyVoice, wantedLanguage, wireChrome } from "./chrome.js";
import { $, onClick } from "./dom.js";
import { wireGenerator } from "./generator.js";
import { wireGestures } from "./gestures.js";
import { loadLanguage, t } from "./i18n.js";
import { wireKeys } from "./keys.js";
import { restore, wireLinks } from "./links.js";
import { wireMenus } from "./menus.js";
import { on, state } from "./state.js";
import { wireStory } from "./story.js";
import { wireTextbox } from "./textbox.js";
import { wireTransport } from "./transport.js";

/** A trap leaves the module unusable, so all that is left to do is to say so. @param {unknown} error */
function reportTrap(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  state.playing = false;
  $("message").textContent = t("crashed");
  Object.assign($("notice"), { hidden: false, className: "error", role: "alert" });
  $("progress").hidden = true;
}

applyTheme();
await Promise.all([
  init({ module_or_path: new URL("../pkg/api_bg.wasm", import.meta.url) }),
  loadLanguage(wantedLanguage()),
]);
addEventListener("error", (event) => reportTrap(event.error));
addEventListener("unhandledrejection", (event) => reportTrap(event.reason));

applyVoice();
wireChrome();
wireBoard();
wireGestures();
wireKeys();
wireTransport();
wireTextbox();
wireMenus();
wireGenerator();
wireStory();
wireAnswer();
wireLinks();
// What a first visit does not need is fetched when it is first wanted.
for (const id of ["checker", "tricky"]) $(id).addEventListener("toggle", () => import("./checker.js"));
onClick("export", async () => (await import("./export.js")).openExport());
on(["sheet"], () => {
  document.getElementById("splash")?.remove();
  document.body.classList.remove("starting");
});
restore();
