export type MazeStep =
  /** bfs: `cell` points out of the grid, and joins the queue. */
  | { kind: "exit"; cell: Pos }
  /** bfs: `cell` left the queue; the neighbours in `joined` point at it and entered. */
  | { kind: "visit"; cell: Pos; layer: number; joined: Pos[] }
  /** memo, naive: the walk is on `cell`, and has been on `length` cells. */
  | { kind: "walk"; cell: Pos; length: number }
  /** memo: the fate of `cell` is written down. */
  | { kind: "settle"; cell: Pos; fate: "escapes" | "cycle" | "trapped" }
  /** naive: how the walk that started on `cell` ended. */
  | { kind: "verdict"; cell: Pos; escapes: boolean }
  /** Always last. `escaped` is the answer. */
  | { kind: "done"; escaped: number; trapped: number };
