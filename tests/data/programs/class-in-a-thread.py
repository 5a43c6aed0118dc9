import sys
import threading


class MazeSolver:
    def __init__(self, grid, goal):
        self.grid = grid
        self.goal = goal

    def is_free(self, r, c):
        return self.grid[r][c] == 0

    def visit(self, r, c):
        self.grid[r][c] = 2
        if (r, c) == self.goal:
            return True
        for nr, nc in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            if self.is_free(nr, nc) and self.visit(nr, nc):
                return True
        self.grid[r][c] = 3
        return False

    def __str__(self):
        return "\n".join(" ".join(map(str, line)) for line in self.grid)


def main():
    n, m = map(int, sys.stdin.readline().split())
    sr, sc, gr, gc = map(int, sys.stdin.readline().split())
    solver = MazeSolver(
        [list(map(int, sys.stdin.readline().split())) for _ in range(n)],
        (gr, gc),
    )
    solver.visit(sr, sc)
    print(solver)


if __name__ == "__main__":
    sys.setrecursionlimit(10 ** 6)
    threading.stack_size(64 * 1024 * 1024)
    threading.Thread(target=main).start()
