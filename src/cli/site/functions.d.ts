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
