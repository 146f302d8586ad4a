"""Castle defense, with the mistakes named in FLAWS. With none it is right."""

import math
from itertools import combinations

FLAWS = set()

n, m, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
if "RangeLong" in FLAWS:
    d += 1


def distance(archer, r, c):
    if "StraightLine" in FLAWS:
        return math.sqrt((n - r) ** 2 + (archer - c) ** 2)
    return n - r + abs(archer - c)


def preference(archer, r, c):
    key = [c if "Leftmost" in FLAWS else distance(archer, r, c)]
    if "RowFirst" in FLAWS:
        key.insert(0, -r)
    if "TieLowest" in FLAWS:
        key.append(-r)
    if "TieFarthest" in FLAWS:
        key.append(r)
    return [*key, -c if "TieRight" in FLAWS else c, -r]


def in_range(archer, r, c):
    return distance(archer, r, c) < d if "RangeShort" in FLAWS else distance(archer, r, c) <= d


def play(board, archers):
    """Moves the board's rows down. The rows themselves are changed only by kills."""
    turns = m if "PlaysMTurns" in FLAWS else n
    kills = 0
    for _ in range(turns - 1 if "TurnShort" in FLAWS else turns):
        targets = []
        for archer in archers:
            target = next(((r, c) for r, c in sights[archer] if board[r][c]), None)
            if target:
                targets.append(target)
                if "RemovesEarly" in FLAWS:
                    board[target[0]][target[1]] = 0
        for r, c in targets:
            board[r][c] = 0
        kills += len(targets if "CountsTwice" in FLAWS else set(targets))
        board.pop()
        board.insert(0, [0] * m)
    return kills


columns = n if "ColumnsBelowN" in FLAWS else m
if "SkipsLastCol" in FLAWS:
    columns -= 1

# For an archer in each column, the cells in range, best first.
sights = []
for column in range(columns):
    cells = [(r, c) for r in range(n) for c in range(m) if in_range(column, r, c)]
    sights.append(sorted(cells, key=lambda cell, archer=column: preference(archer, *cell)))

best = 0
for placement in combinations(range(columns), 3):
    if "KeepsMoves" in FLAWS:
        field = grid
    elif "KeepsKills" in FLAWS:
        field = grid[:]
    else:
        field = [row[:] for row in grid]
    best = max(best, play(field, placement))
print(best)
