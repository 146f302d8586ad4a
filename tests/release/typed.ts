// A program written against the `gridstep.d.ts` of release 0.1.0 (commit 50e3a95). It is compiled
// beside today's declarations, and never run. Never edit what is here: add to it.

import type { CastleStep, MazeStep, Pos, StepOptions, Steps, WallsStep } from "./gridstep.js";
import init, { solve, steps } from "./gridstep.js";

export const loading: Promise<void>[] = [
  init(),
  init("api_bg.wasm"),
  init(new URL("api_bg.wasm", import.meta.url)),
  init(new Uint8Array()),
  init(new ArrayBuffer(0)),
  init(new Response()),
];
export const answer: string = solve("auto", "");

export const cell: Pos = { row: 0, col: 0 };
export const options: StepOptions[] = [{}, { algorithm: "bfs", placement: [0, 1, 2], search: false }];

export const maze: IterableIterator<MazeStep> = steps("maze", "");
export const walls: IterableIterator<WallsStep> = steps("walls", "", options[0]);
export const castle: IterableIterator<CastleStep> = steps("castle", "", { search: true });
export const byNumber: IterableIterator<Steps[keyof Steps]> = steps("17090", "");
export const problems: (keyof Steps)[] = ["maze", "walls", "castle"];

export function readMaze(step: Steps["maze"]) {
  switch (step.kind) {
    case "exit":
      return step satisfies { cell: Pos };
    case "visit":
      return step satisfies { cell: Pos; layer: number; joined: Pos[] };
    case "walk":
      return step satisfies { cell: Pos; length: number };
    case "settle":
      return step satisfies { cell: Pos; fate: "escapes" | "cycle" | "trapped" };
    case "verdict":
      return step satisfies { cell: Pos; escapes: boolean };
    case "done":
      return step satisfies { escaped: number; trapped: number };
  }
}

export function readWalls(step: Steps["walls"]) {
  switch (step.kind) {
    case "colour":
      return step satisfies { cell: Pos; room: number; size: number; pending: number };
    case "join":
      return step satisfies { cell: Pos; set: number; size: number; absorbed: number | null };
    case "flood":
      return step satisfies { cell: Pos; count: number };
    case "wall":
      return step satisfies { cell: Pos; rooms: { id: number; size: number }[]; sum: number };
    case "done":
      return step;
  }
}

export function readCastle(step: Steps["castle"]) {
  switch (step.kind) {
    case "placement":
      return step satisfies { archers: [number, number, number]; kills: number; best: number };
    case "look":
      return step satisfies { archer: number; cell: Pos; distance: number; enemy: boolean };
    case "row":
      return step satisfies { archer: number; row: number; nearest: Pos | null };
    case "aim":
      return step satisfies { archer: number; target: Pos | null };
    case "volley":
      return step satisfies { turn: number; targets: (Pos | null)[]; killed: number; kills: number };
    case "advance":
      return step satisfies { turn: number; breached: number; left: number };
    case "done":
      return step satisfies { kills: number };
  }
}

// A type that has decayed to `any` would satisfy all of the above.
// @ts-expect-error
export const notAny1: MazeStep = { kind: "exit", cell: { row: "0", col: 0 } };
// @ts-expect-error
export const notAny2: WallsStep = { kind: "wall", cell, rooms: [0], sum: 0 };
// @ts-expect-error
export const notAny3: CastleStep = { kind: "aim", archer: 0, target: 0 };
