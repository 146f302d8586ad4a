/** A cell, counted from 0 at the top left. */
export interface Pos {
  row: number;
  col: number;
}

export interface StepOptions {
  /** The id of an algorithm; the problem's default if absent. */
  algorithm?: string;
  /** Where the problem has placements: play these columns, in rising order, instead of the best. */
  placement?: number[];
  /** Where the problem has placements: step through the search over them instead of a game. */
  search?: boolean;
}

/** Loads the wasm module, by default from beside this file. Await it once, before anything else. */
export default function init(wasm?: BufferSource | Response | URL | string): Promise<void>;

/** The judge's output for every case in `text`. `problem` may be a judge number or "auto". Throws on bad input. */
export function solve(problem: string, text: string): string;

/** The steps of an algorithm on the one case in `text`, worked out as they are asked for. Throws on bad input. */
export function steps<P extends keyof Steps>(
  problem: P,
  text: string,
  options?: StepOptions,
): IterableIterator<Steps[P]>;
export function steps(problem: string, text: string, options?: StepOptions): IterableIterator<Steps[keyof Steps]>;
