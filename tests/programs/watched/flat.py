# grid: parent, [parent[r * m : r * m + m] for r in range(n)]
n, m = map(int, input().split())
cells = "".join(input() for _ in range(n))
parent = list(range(n * m))


def find(at):
    while parent[at] != at:
        parent[at] = at = parent[parent[at]]
    return at


for at in range(n * m):
    for other in (at - m, at - 1 if at % m else -1):
        if other >= 0 and cells[at] == cells[other]:
            parent[find(at)] = find(other)
print(len({find(at) for at in range(n * m)}))
