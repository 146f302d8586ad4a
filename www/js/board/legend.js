// The legend under the board.

import { $, make, toned } from "../shell/dom.js";
import { on } from "../state/events.js";
import { problem } from "../state/run.js";

/** @import { LegendKey } from "../../pkg/api.js" */

const SVG = "http://www.w3.org/2000/svg";
const SWATCH = "M22 6H78Q94 6 94 22V78Q94 94 78 94H22Q6 94 6 78V22Q6 6 22 6Z";

/** @param {LegendKey} key */
function legendItem({ tone, path = SWATCH, label }) {
  const shape = document.createElementNS(SVG, "path");
  shape.setAttribute("d", path);
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 100 100");
  picture.ariaHidden = "true";
  picture.append(shape);
  return toned(make("li", {}, picture, label), tone);
}

export function wireLegend() {
  on(["puzzle", "locale"], () => $("legend").replaceChildren(...problem().legend.map(legendItem)));
}
