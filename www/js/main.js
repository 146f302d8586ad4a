// Starts the page, and wires its parts together.

import init from "../pkg/api.js";
import { wireBoards } from "./board/boards.js";
import { wireFollowing } from "./board/follow.js";
import { wireGestures } from "./board/gestures.js";
import { wireLegend } from "./board/legend.js";
import { wirePreview } from "./board/preview.js";
import { wireOpener } from "./code/opener.js";
import { wireShare } from "./export/share.js";
import { loadLanguage } from "./i18n/i18n.js";
import { wireCases } from "./input/cases.js";
import { wireDrawingBar } from "./input/drawing-bar.js";
import { wireExamples } from "./input/examples.js";
import { wireGenerator } from "./input/generator.js";
import { wireNotice } from "./input/notice.js";
import { wirePasteAndFiles } from "./input/paste.js";
import { wireTextbox } from "./input/textbox.js";
import { wireAlgorithms } from "./playback/algorithms.js";
import { wireAnswer } from "./playback/answer.js";
import { wireChart } from "./playback/chart.js";
import { wirePanels } from "./playback/panels.js";
import { wireSideBySide } from "./playback/side-by-side.js";
import { wireStory } from "./playback/story.js";
import { wireTransport } from "./playback/transport.js";
import { wireUpset } from "./playback/upset.js";
import { showTheme, wireAppearance } from "./shell/appearance.js";
import { onClick } from "./shell/dom.js";
import { wireKeys } from "./shell/keys.js";
import { fetched } from "./shell/lazy.js";
import { wireProblems } from "./shell/problems.js";
import { restore, wireSession } from "./shell/session.js";
import { wireTraps } from "./shell/traps.js";
import { applyLocale, settings } from "./state/settings.js";

showTheme();
const wasm = new URL("../pkg/api_bg.wasm", import.meta.url);
await Promise.all([init({ module_or_path: wasm }), loadLanguage(settings.lang)]);
applyLocale();

wireTraps();
wireAppearance();
wireProblems();
wireBoards();
wireLegend();
wireGestures();
wireFollowing();
wirePreview();
wireKeys();
wireTransport();
wireTextbox();
wireCases();
wireNotice();
wirePasteAndFiles();
wireExamples();
wireDrawingBar();
wireGenerator();
wireAlgorithms();
wireStory();
wirePanels();
wireSideBySide();
wireChart();
wireAnswer();
wireUpset();
wireShare();
wireOpener();
wireSession();

onClick("state-problem", async () => {
  const dialog = await fetched(import("./shell/statement.js"));
  dialog?.openStatement();
});
onClick("export", async () => {
  const dialog = await fetched(import("./export/dialog.js"));
  dialog?.openExport();
});

restore();
