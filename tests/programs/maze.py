"""The arrow maze, with the mistakes named in FLAWS. With none it is right."""

FLAWS = set()

n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
moves = {"U": UP, "D": DOWN, "L": LEFT, "R": RIGHT}
if "UpDown" in FLAWS:
    moves.update(U=DOWN, D=UP)
if "LeftRight" in FLAWS:
    moves.update(L=RIGHT, R=LEFT)
if "Reversed" in FLAWS:
    moves = {letter: (-dr, -dc) for letter, (dr, dc) in moves.items()}
if "Transposed" in FLAWS:
    moves = {letter: (dc, dr) for letter, (dr, dc) in moves.items()}


# The wrong bound is used only where it is too small, so that it gives a wrong answer and not a crash.
def height(*flaws):
    return min(n, m) if FLAWS.intersection(flaws) else n


def width(*flaws):
    return min(n, m) if FLAWS.intersection(flaws) else m


def walk_from_every_cell():
    rows, cols = height("MoveRowsM", "CellRowsM"), width("MoveColsN", "CellColsN")
    tests_the_start = FLAWS & {"CellRowsM", "CellColsN"}
    escapes = [[None] * m for _ in range(n)]

    def is_out(r, c):
        return (
            (r < 0 and "NoTopExit" not in FLAWS)
            or (r >= rows and "NoBottomExit" not in FLAWS)
            or (c < 0 and "NoLeftExit" not in FLAWS)
            or (c >= cols and "NoRightExit" not in FLAWS)
        )

    def walk(r, c, path):
        while 0 <= r < n and 0 <= c < m:
            if escapes[r][c] is not None:
                return escapes[r][c]
            escapes[r][c] = False
            path.append((r, c))
            if tests_the_start and is_out(r, c):
                return True
            dr, dc = moves[grid[r][c]]
            r, c = r + dr, c + dc
            if is_out(r, c):
                return True
        return False

    for i in range(n):
        for j in range(m):
            path = []
            result = walk(i, j, path)
            for r, c in path:
                escapes[r][c] = result
    return escapes


def search_from_the_border():
    bottom, right = height("BottomEdgeM") - 1, width("RightEdgeN") - 1
    border = []
    for c in range(width("ExitColsN")):
        if "NoTopExit" not in FLAWS:
            border.append((0, c, UP))
        if "NoBottomExit" not in FLAWS:
            border.append((bottom, c, DOWN))
    for r in range(height("ExitRowsM")):
        if "CornersOneWay" in FLAWS and r in (0, bottom):
            continue
        if "NoLeftExit" not in FLAWS:
            border.append((r, 0, LEFT))
        if "NoRightExit" not in FLAWS:
            border.append((r, right, RIGHT))

    rows, cols = height("SpreadRowsM"), width("SpreadColsN")
    escapes = [[False] * m for _ in range(n)]
    queue = [(r, c) for r, c, out in border if moves[grid[r][c]] == out]
    for r, c in queue:
        escapes[r][c] = True
    for r, c in queue:
        for dr, dc in (UP, DOWN, LEFT, RIGHT):
            nr, nc = r - dr, c - dc
            if 0 <= nr < rows and 0 <= nc < cols and not escapes[nr][nc] and moves[grid[nr][nc]] == (dr, dc):
                escapes[nr][nc] = True
                queue.append((nr, nc))
    return escapes


if FLAWS & {"CornersOneWay", "ExitColsN", "ExitRowsM", "RightEdgeN", "BottomEdgeM", "SpreadColsN", "SpreadRowsM"}:
    escaped = search_from_the_border()
else:
    escaped = walk_from_every_cell()

counted_rows = n - 1 if "SkipsLastRow" in FLAWS else height("CountsRowsM")
counted_cols = m - 1 if "SkipsLastCol" in FLAWS else width("CountsColsN")
print(sum(sum(row[:counted_cols]) for row in escaped[:counted_rows]))
