from collections import deque

n, m = map(int, input().split())
# -1 is a rock, 0 is dry, and 1 is a spring.
day = [list(map(int, input().split())) for _ in range(n)]

wet: deque[tuple[int, int]] = deque()
for r in range(n):
    for c in range(m):
        if day[r][c] == 1:
            wet.append((r, c))

while wet:
    r, c = wet.popleft()
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m:
            if day[nr][nc] == 0:
                day[nr][nc] = day[r][c] + 1
                wet.append((nr, nc))

print(max(max(row) for row in day) - 1)
