// The plain values that the wasm module hands to the page.

import type { Sheet } from "../pkg/api.js";

export type Lang = "en" | "ko";
/** A message in every language. */
export type Said = Record<Lang, string>;

export interface Cell {
  row: number;
  col: number;
}

export interface Tone {
  name: string;
  pale: boolean;
}

export interface Span {
  text: string;
  tone?: Tone;
}

export interface Problem {
  id: string;
  number: number;
  name: string;
  question: string;
  rules: string;
  idea: string;
  strokeHint: string;
  limits: { minRows: number; maxRows: number; minCols: number; maxCols: number };
  hasRange: boolean;
  hasPlacements: boolean;
  algorithms: { id: string; name: string; code: string }[];
  /** Densities are in thousandths. */
  patterns: { id: string; name: string; density?: number }[];
  examples: string[];
  stresses: string[];
  legend: { tone: Tone; path?: string; label: string }[];
}

export interface TrickyCase {
  cause: string;
  input: string;
  answer: string;
}

export interface Progress {
  done: number;
  remark?: string;
}

export interface Choice {
  search: boolean;
  placement?: number[];
}

export interface View {
  algorithm: string;
  rival?: string;
  choice: Choice;
  step: number;
  embed?: boolean;
  repeat?: { from: number; to: number };
}

export interface Loaded {
  sheet: Sheet;
  /** Present if the text was a link. */
  view?: View;
}

/** A stretch of the input, in UTF-16 units. */
export interface TextSpan {
  start: number;
  end: number;
}

export type Fix = { label: Said } & ({ span: TextSpan; text: string } | { problem: string });

export interface Refused {
  error: Said;
  span?: TextSpan;
  fixes: Fix[];
}

export interface Entry {
  text: string;
  tone: Tone;
  cell?: Cell;
  placement?: number[];
}

export interface Frame {
  sentence: Span[];
  line?: number;
  glides: boolean;
  panels: { title: string; entries: Entry[]; more: number }[];
  pieces: Cell[];
}

export interface Why {
  /** Which of the two boards was asked; the page adds this. */
  board?: number;
  sentence: Span[];
  step?: number;
}

export interface Report {
  right: boolean;
  verdict: string;
  cells: { cell: Cell; text: string }[];
  suspects: { text: string; choice: Choice; step: number }[];
}
