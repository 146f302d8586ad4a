# grid: board
from copy import deepcopy

n, m = map(int, input().split())
field = [list(map(int, input())) for _ in range(n)]
for column in range(3):
    board = deepcopy(field)
    board.pop()
    board.insert(0, [0] * m)
    board[1][column] += 5
    board[2], board[1] = board[1], board[2]
    board[0][1:3] = [7, 8]
    board[3].reverse()
    row = board[2]
    row[0] = -3
    row.sort()
    board[1] = board[1][1:] + [9]
    del board[-1]
    board += [[4] * m]
    board = [[2] * m] + board[:-1]
    print(board)
