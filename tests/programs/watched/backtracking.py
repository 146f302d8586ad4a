# grid: board
from dataclasses import dataclass

n, m = map(int, input().split())


@dataclass
class Loud:
    cells: list[int]

    def __getitem__(self, index):
        print("asked for", index)
        return self.cells[index]

    def pop(self):
        print("popped")


def mark(board, depth):
    board = [row[:] for row in board]
    board[depth][Loud([1, 2, 3])[depth]] = depth + 2
    if depth < 2:
        mark(board, depth + 1)
    board[0][0] += 1
    match depth:
        case 0:
            print(board[0], Loud([]).pop())


mark([list(map(int, input())) for _ in range(n)], 0)
