/** A text in any form that the page reads, its UTF-8 bytes, or an array of rows, the first of which may be a header. */
export type Input = string | Uint8Array | readonly (string | ArrayLike<string | number | boolean>)[];

/** Loads the wasm module, by default from beside this file. Await it once, before anything else. */
export default function init(wasm?: BufferSource | Response | URL | string): Promise<void>;

/** The judge's output for every case in `input`. `problem` may be a judge number or "auto". Throws on bad input. */
export function solve(problem: string, input: Input): string;

/** The steps of an algorithm on the one case in `input`, worked out as they are asked for. Throws on bad input. */
export function steps<P extends keyof Steps>(
  problem: P,
  input: Input,
  options?: StepOptions,
): IterableIterator<Steps[P]>;
export function steps(problem: string, input: Input, options?: StepOptions): IterableIterator<Steps[keyof Steps]>;
