// Language, theme, coordinates and the bare layouts.

import { problems, setVoice } from "../pkg/api.js";
import { look } from "./board.js";
import { $, field, onClick } from "./dom.js";
import { loadLanguage, t, translatePage } from "./i18n.js";
import { emit, on, state } from "./state.js";
import { recall, store } from "./storage.js";

/** @type {{ lang?: import("./shapes.js").Lang, theme?: string, fromOne?: boolean }} */
const settings = recall("settings") ?? {};
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (settings.theme ? settings.theme === "dark" : systemDark.matches);

/** @param {typeof settings} change */
function set(change) {
  store("settings", Object.assign(settings, change));
}

export function applyTheme() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
}

export function wantedLanguage() {
  const wanted = settings.lang ?? navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
  return String(wanted).startsWith("ko") ? "ko" : "en";
}

export function applyVoice() {
  state.lang = wantedLanguage();
  state.fromOne = field("from-one").checked = settings.fromOne === true;
  setVoice(state.lang, state.fromOne);
  state.problems = problems();
  translatePage();
  Object.assign($("language"), { textContent: t("otherLanguage"), lang: state.lang === "ko" ? "en" : "ko" });
}

/** @param {boolean} presenting */
export function setPresenting(presenting) {
  const { classList } = document.body;
  const embedded = classList.toggle("embedded", Boolean(state.view.embed));
  classList.toggle("bare", classList.toggle("presenting", presenting && !embedded) || embedded);
}

export function wireChrome() {
  /** @param {typeof settings} change */
  const revoice = async (change) => {
    await loadLanguage(change.lang ?? wantedLanguage());
    set(change);
    applyVoice();
    emit("voice");
  };
  const restyle = () => {
    applyTheme();
    look((stage) => stage.restyle());
  };
  onClick("language", () => revoice({ lang: state.lang === "ko" ? "en" : "ko" }));
  field("from-one").addEventListener("change", () => revoice({ fromOne: field("from-one").checked }));
  onClick("theme", () => {
    set({ theme: isDark() ? "light" : "dark" });
    restyle();
  });
  systemDark.addEventListener("change", restyle);
  onClick("present", () => setPresenting(true));
  onClick("leave", () => setPresenting(false));
  on(["sheet"], () => setPresenting(document.body.classList.contains("presenting")));
}
