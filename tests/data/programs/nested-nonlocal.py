import sys
input = sys.stdin.readline


def solve(w, h):
    board = [[int(t) for t in input().split()] for _ in range(h)]
    ans = 11

    def dfs(x, y, n):
        nonlocal ans
        if n >= ans:
            return
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            moved = False
            while 0 <= nx < w and 0 <= ny < h:
                if board[ny][nx] == 3:
                    ans = n
                    return
                if board[ny][nx] == 1:
                    if moved:
                        board[ny][nx] = 0
                        dfs(nx - dx, ny - dy, n + 1)
                        board[ny][nx] = 1
                    break
                moved = True
                nx += dx
                ny += dy

    for y, line in enumerate(board):
        if 2 in line:
            dfs(line.index(2), y, 1)
    return ans if ans < 11 else -1


while 1:
    w, h = map(int, input().split())
    if not w:
        break
    print(solve(w, h))
