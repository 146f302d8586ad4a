import sys

input = sys.stdin.readline
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
UNKNOWN, WALKING, ESCAPES, TRAPPED = range(4)

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
fate = [[UNKNOWN] * m for _ in range(n)]


def walk(r: int, c: int) -> None:
    path = []
    result = ESCAPES
    while 0 <= r < n and 0 <= c < n:
        if fate[r][c] != UNKNOWN:
            result = ESCAPES if fate[r][c] == ESCAPES else TRAPPED
            break
        fate[r][c] = WALKING
        path.append((r, c))
        dr, dc = MOVES[maze[r][c]]
        r, c = r + dr, c + dc
    for r, c in path:
        fate[r][c] = result


for i in range(n):
    for j in range(m):
        if fate[i][j] == UNKNOWN:
            walk(i, j)

print(sum(row.count(ESCAPES) for row in fate))
