# grid: seen, [["✓" if (r, c) in seen else "·" for c in range(m)] for r in range(n)]
n, m = map(int, input().split())
walls = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}
seen = {(0, 0)}
stack = [(0, 0)]


def neighbours(r, c):
    yield from [(r + 1, c), (r - 1, c)]
    yield r, c + 1
    yield r, c - 1


while stack:
    for r, c in neighbours(*stack.pop()):
        if 0 <= r < n and 0 <= c < m and (r, c) not in walls | seen:
            seen.add((r, c))
            stack.append((r, c))
seen.discard((0, 0))
seen -= {(1, 0)}
seen = {(r, c) for r, c in seen if c}
print(sorted(seen))
