# grid: seen
import sys
from collections import deque

input = sys.stdin.readline


def main():
    n, m = map(int, input().split())
    board = ["1" * (m + 2)] + ["1" + input().strip() + "1" for _ in range(n)] + ["1" * (m + 2)]
    seen = [[False] * (m + 2) for _ in range(n + 2)]
    todo = deque([[1, 1]])
    push = todo.append
    while todo:
        x, y = todo.popleft()
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if board[ny][nx] == "0" and not seen[ny][nx]:
                seen[ny][nx] = True
                push([nx, ny])
    print(sum(map(sum, seen)))


main()
