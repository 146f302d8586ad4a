// The Export dialog's preview: the very picture that would be saved, or the start of the text.

import { t } from "../i18n/i18n.js";
import { $ } from "../shell/dom.js";
import { gifPicture, stepPicture, stripPicture } from "./figures.js";
import { transcript } from "./text.js";

/** @import { Picture } from "./picture.js" */

const STEPS_OF_TEXT = 3;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Picture | undefined} */
let shown;
let frameTimer = 0;

export function clearPreview() {
  clearTimeout(frameTimer);
  shown?.free();
  shown = undefined;
  $("preview-picture").replaceChildren();
  $("preview-text").hidden = true;
  $("preview-note").textContent = "";
}

/** @param {Picture} picture */
function showPicture(picture) {
  shown = picture;
  picture.draw();
  Object.assign(picture.canvas, { role: "img", ariaLabel: t("preview") });
  $("preview-picture").replaceChildren(picture.canvas);
  $("preview-note").textContent = t("pixels", { width: picture.width, height: picture.height });
}

function showGif() {
  const { picture, delays } = gifPicture();
  showPicture(picture);
  let frame = 0;
  const advance = () => {
    frame = (frame + 1) % delays.length;
    picture.draw(frame);
    frameTimer = setTimeout(advance, 10 * delays[frame]);
  };
  if (!reducedMotion.matches) frameTimer = setTimeout(advance, 10 * delays[0]);
}

function showText() {
  Object.assign($("preview-text"), { textContent: transcript(STEPS_OF_TEXT), hidden: false });
  $("preview-note").textContent = t("firstSteps");
}

/** By kind. Each throws a `Refusal` if the fields are wrong for it. @type {Record<string, () => void>} */
export const previews = {
  step: () => showPicture(stepPicture()),
  strip: () => showPicture(stripPicture()),
  gif: showGif,
  text: showText,
};
