# grid: visited[1], visited[1]
import threading
from queue import Queue

n, m = map(int, input().split())
board = [input() for _ in range(n)]


def search():
    visited = [[[0] * m for _ in range(n)] for _ in range(2)]
    waiting = Queue()
    waiting.put((0, 0, 0))
    while not waiting.empty():
        broken, r, c = waiting.get()
        for nr, nc in (r + 1, c), (r, c + 1):
            if nr < n and nc < m:
                now = broken + int(board[nr][nc])
                if now < 2 and not visited[now][nr][nc]:
                    visited[now][nr][nc] = visited[broken][r][c] + 1
                    waiting.put((now, nr, nc))
    print(visited)


threading.Thread(target=search).start()
