from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
# dist[r][c][1] is the way there with one wall broken.
dist = [[[-1, -1] for _ in range(m)] for _ in range(n)]

dist[0][0][0] = 0
queue = deque([(0, 0, 0)])
while queue:
    r, c, broken = queue.popleft()
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        now = broken + (maze[nr][nc] == "#")
        if now < 2 and dist[nr][nc][now] < 0:
            dist[nr][nc][now] = dist[r][c][broken] + 1
            queue.append((nr, nc, now))

ways = [steps for steps in dist[-1][-1] if steps >= 0]
print(min(ways, default=-1))
