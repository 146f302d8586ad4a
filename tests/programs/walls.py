"""Wall breaking, with the mistakes named in FLAWS. With none it is right."""

from collections import deque

FLAWS = set()

n, m = map(int, input().split())
grid = [list(map(int, input().strip())) for _ in range(n)]


def neighbours(r, c):
    return [(y, x) for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < n and 0 <= x < m]


def fill(i, j, marks, mark):
    """Marks the room of (i, j). Returns its size, and a wall for each side that touches one."""
    marks_late = "MarksLate" in FLAWS
    if "FirstCellTwice" not in FLAWS:
        marks[i][j] = mark
    queue = deque([(i, j)])
    size = 0
    walls = []
    while queue:
        r, c = queue.popleft()
        size += 1
        if marks_late:
            marks[r][c] = mark
        for y, x in neighbours(r, c):
            if grid[y][x]:
                walls.append((y, x))
            elif not marks[y][x]:
                if not marks_late:
                    marks[y][x] = mark
                queue.append((y, x))
    marks[i][j] = mark
    return size, walls


def result(rooms_total):
    if "ModuloEarly" in FLAWS:
        return rooms_total % 10 + 1
    count = rooms_total if "ForgetsWall" in FLAWS else rooms_total + 1
    return count if "NoModulo" in FLAWS else count % 10


def label_rooms_then_sum():
    labels = [[0] * m for _ in range(n)]
    sizes = {}
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 0 and not labels[i][j]:
                room = str(i) + str(j) if "JoinedIds" in FLAWS else len(sizes) + 1
                sizes[room], _ = fill(i, j, labels, room)
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 0:
                continue
            rooms = [labels[y][x] for y, x in neighbours(i, j) if labels[y][x]]
            if "FirstRoomOnly" in FLAWS:
                rooms = sorted(rooms)[:1]
            if "PerSide" not in FLAWS:
                rooms = set(rooms)
            found = [sizes[room] for room in rooms]
            grid[i][j] = result(sum(set(found) if "BySize" in FLAWS else found))


def add_each_room_to_its_walls():
    visited = [[False] * m for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 0 and not visited[i][j]:
                size, walls = fill(i, j, visited, True)
                for y, x in walls if "PerSide" in FLAWS else set(walls):
                    grid[y][x] = (grid[y][x] + size) % 10


def flood_from_every_wall():
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 0:
                continue
            total = 0
            visited = [[False] * m for _ in range(n)]
            for y, x in neighbours(i, j):
                if "PerSide" in FLAWS:
                    visited = [[False] * m for _ in range(n)]
                if grid[y][x] == 0 and not visited[y][x]:
                    total += fill(y, x, visited, True)[0]
            grid[i][j] = result(total)


if "InPlace" in FLAWS:
    flood_from_every_wall()
elif "AddsInPlace" in FLAWS:
    add_each_room_to_its_walls()
else:
    label_rooms_then_sum()
for row in grid:
    print("".join(map(str, row)))
