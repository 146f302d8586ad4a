# grid: size
n, m = map(int, input().split())
board = []
for _ in range(n):
    board.append(list(input()))
size = [[0] * m for _ in range(n)]


def fill(board, r, c):
    if not (0 <= r < n and 0 <= c < m) or board[r][c] != "0":
        return 0
    board[r][c] = "g0001"
    size[r][c] = 1 + fill(board, r + 1, c) + fill(board, r, c + 1)
    size[r][c] += fill(board, r - 1, c) + fill(board, r, c - 1)
    return size[r][c]


print(fill(board, 0, 0))
print(*board, sep="\n")
