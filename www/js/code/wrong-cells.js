// The list of an output's wrong cells, each of which leads to its place on the board.

import { reveal, revealBoard } from "../board/boards.js";
import { button, make } from "../shell/dom.js";
import { askWhy } from "../state/view.js";

/** @import { WrongCell } from "../../pkg/api.js" */

/** @param {WrongCell} wrong */
function item({ cell, text }) {
  const explain = () => {
    revealBoard();
    reveal(cell);
    askWhy(cell);
  };
  return make("li", {}, button(text, explain, "quiet"));
}

/** @param {WrongCell[]} cells */
export const wrongCellList = (cells) => make("ul", {}, ...cells.map(item));
