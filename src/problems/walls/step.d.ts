export type WallsStep =
  /** dfs, bfs: `cell` joins `room`, which now has `size` cells; `pending` are on the stack or in the queue. */
  | { kind: "colour"; cell: Pos; room: number; size: number; pending: number }
  /** union-find: `cell` joins `set`, which now has `size` cells and may have absorbed another. */
  | { kind: "join"; cell: Pos; set: number; size: number; absorbed: number | null }
  /** flood: `cell` is reached, bringing this flood to `count` cells. The first is the wall. */
  | { kind: "flood"; cell: Pos; count: number }
  /** Breaking `cell` reaches `sum` cells, through the distinct `rooms` beside it (flood lists none). */
  | { kind: "wall"; cell: Pos; rooms: { id: number; size: number }[]; sum: number }
  /** Always last. */
  | { kind: "done" };
