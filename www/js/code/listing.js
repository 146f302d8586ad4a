// The program with line numbers and colours. It lies under the text box, whose own letters are transparent.

import { $, ensureChildren, make } from "../shell/dom.js";

/** Colouring more characters than this would hold typing up. */
const LONGEST_COLOURED = 20_000;

const KEYWORDS =
  "and as assert break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";
/** Each kind of token is a class in `code.css`. `\x22` and `\x27` are the quotes. */
const TOKENS = {
  comment: /#.*/.source,
  string: /(?<long>\x22{3}|\x27{3})[\s\S]*?\k<long>|(?<quote>[\x22\x27])(?:\\.|[^\\\n])*?\k<quote>/.source,
  keyword: `\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`,
  constant: /\b(?:\d[\w.]*|True|False|None)\b/.source,
};
const KINDS = Object.keys(TOKENS);
const NAMED_TOKENS = Object.entries(TOKENS).map(([kind, pattern]) => `(?<${kind}>${pattern})`);
const TOKEN = new RegExp(NAMED_TOKENS.join("|"), "g");

/** @typedef {{ text: string, kind?: string }} Piece */

/** @param {string} source @returns {Generator<Piece>} */
function* pieces(source) {
  let end = 0;
  const tokens = source.length <= LONGEST_COLOURED ? source.matchAll(TOKEN) : [];
  for (const token of tokens) {
    yield { text: source.slice(end, token.index) };
    yield { text: token[0], kind: KINDS.find((kind) => token.groups?.[kind]) };
    end = token.index + token[0].length;
  }
  yield { text: source.slice(end) };
}

/** @param {string} source */
function piecesByLine(source) {
  /** @type {Piece[][]} */
  const lines = [[]];
  for (const { text, kind } of pieces(source)) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part) lines[lines.length - 1].push({ text: part, kind });
    }
  }
  return lines;
}

/** @param {Piece[]} line */
const nodesOf = (line) => line.map(({ text, kind }) => (kind ? make("span", { className: kind }, text) : text));

/** The contents of each line. @param {string} source */
export const colouredLines = (source) => piecesByLine(source).map(nodesOf);

/** What each row shows, so that only those that change are made again. @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** @param {string} source */
export function showListing(source) {
  const lines = piecesByLine(source);
  const rows = ensureChildren($("listing-lines"), lines.length, () => make("div"));
  for (const [index, line] of lines.entries()) {
    const content = JSON.stringify(line);
    if (shown.get(rows[index]) === content) continue;
    shown.set(rows[index], content);
    rows[index].replaceChildren(...nodesOf(line));
  }
}

/** @param {number} left @param {number} top */
export function scrollListing(left, top) {
  $("listing-lines").style.setProperty("--left", `${left}px`);
  $("listing-lines").style.translate = `${-left}px ${-top}px`;
}

/** @param {number | undefined} line from 1 */
export function markFaultyLine(line) {
  const rows = $("listing-lines");
  rows.querySelector(".faulty")?.classList.remove("faulty");
  if (line) rows.children[line - 1]?.classList.add("faulty");
}
