/** Archers are 0, 1 and 2 from the left, turns count from 1, and a cell is where the enemy stands in that turn. */
export type CastleStep =
  /** The search: one placement's score, and the best so far. */
  | { kind: "placement"; archers: [number, number, number]; kills: number; best: number }
  /** bfs, measure: an archer looks at a cell. */
  | { kind: "look"; archer: number; cell: Pos; distance: number; enemy: boolean }
  /** masks: an archer reads a row, and finds its nearest enemy. */
  | { kind: "row"; archer: number; row: number; nearest: Pos | null }
  /** An archer settles on its target, if any is in range. */
  | { kind: "aim"; archer: number; target: Pos | null }
  /** All shoot: `killed` in this turn, `kills` in all. */
  | { kind: "volley"; turn: number; targets: (Pos | null)[]; killed: number; kills: number }
  /** The survivors move down: `breached` reach the castle, and `left` remain. */
  | { kind: "advance"; turn: number; breached: number; left: number }
  /** Always last: the game's kills, or the search's most. */
  | { kind: "done"; kills: number };
