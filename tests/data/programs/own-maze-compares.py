# The maze tutorial's exercise, with `== 3` where `= 3` is meant.
maze = [[0] * 16 for _ in range(16)]
WALLS = [
    # top, left, bottom, right
    (0, 0, 0, 15), (15, 0, 15, 15), (0, 0, 15, 0), (0, 15, 15, 15),
    (6, 0, 6, 6), (3, 3, 6, 3), (6, 2, 13, 2), (0, 6, 4, 6), (9, 4, 15, 4), (10, 4, 10, 8),
    (3, 8, 10, 8), (0, 11, 3, 11), (5, 8, 5, 12), (7, 11, 13, 11), (13, 6, 13, 15),
]
for top, left, bottom, right in WALLS:
    for row in range(top, bottom + 1):
        for col in range(left, right + 1):
            maze[row][col] = 1


def show():
    for row in maze:
        print(*row)


def find_way(grid, i, j):
    if grid[14][14] == 2:
        return True
    if grid[i][j] != 0:
        return False
    grid[i][j] = 2
    if find_way(grid, i + 1, j) or find_way(grid, i, j + 1):
        return True
    if find_way(grid, i - 1, j) or find_way(grid, i, j - 1):
        return True
    grid[i][j] == 3
    return False


show()
find_way(maze, 1, 1)
print("After the search")
show()
