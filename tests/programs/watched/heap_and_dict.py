# grid: cost, [[cost.get((r, c), "·") for c in range(m)] for r in range(n)]
from heapq import heappop as take
from heapq import heappush

n, m = map(int, input().split())
board = [input() for _ in range(n)]
cost = {(0, 0): 0}
heap = [(0, 0, 0)]
while heap:
    paid, r, c = take(heap)
    for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        try:
            price = paid + int(board[nr][nc])
        except IndexError:
            continue
        if min(nr, nc) >= 0 and price < cost.get((nr, nc), 99):
            cost[nr, nc] = price
            heappush(heap, (price, nr, nc))
print(f"{cost[n - 1, m - 1]=}")
