from itertools import combinations

n, m, d = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]


def play(archers: tuple[int, ...]) -> int:
    board = [row[:] for row in field]
    kills = 0
    # The castle moves up, rather than the enemies down.
    for castle in range(n, 0, -1):
        for archer in archers:
            targets = []
            for r in range(max(0, castle - d), castle):
                for c in range(m):
                    far = castle - r + abs(archer - c)
                    if board[r][c] and far <= d:
                        targets.append((far, c, r))
            if targets:
                far, c, r = min(targets)
                board[r][c] = 0
                kills += 1
    return kills


print(max(play(archers) for archers in combinations(range(m), 3)))
