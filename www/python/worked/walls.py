import sys
from collections import deque

input = sys.stdin.readline
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
room = [[0] * m for _ in range(n)]
sizes = [0]


def colour(start: tuple[int, int], label: int) -> int:
    queue = deque([start])
    room[start[0]][start[1]] = label
    size = 0
    while queue:
        r, c = queue.popleft()
        size += 1
        for dr, dc in SIDES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m:
                if board[nr][nc] == "0" and not room[nr][nc]:
                    room[nr][nc] = label
                    queue.append((nr, nc))
    return size


def reach(r: int, c: int) -> int:
    beside = set()
    for dr, dc in SIDES:
        if 0 <= r + dr < n and 0 <= c + dc < m:
            beside.add(room[r + dr][c + dc])
    return 1 + sum(sizes[label] for label in beside)


for i in range(n):
    for j in range(m):
        if board[i][j] == "0" and not room[i][j]:
            sizes.append(colour((i, j), len(sizes)))

for i in range(n):
    line = ""
    for j in range(m):
        line += str(reach(i, j)) if board[i][j] == "1" else "0"
    print(line)
