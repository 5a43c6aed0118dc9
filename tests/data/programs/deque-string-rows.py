import sys
from collections import deque

N, M = map(int, sys.stdin.readline().split())
graph = [sys.stdin.readline().rstrip() for _ in range(N)]
visited = [[False] * M for _ in range(N)]

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(x, y):
    queue = deque([(x, y, 1)])
    visited[x][y] = True
    while queue:
        x, y, cnt = queue.popleft()
        if x == N - 1 and y == M - 1:
            return cnt
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= N or ny < 0 or ny >= M:
                continue
            if graph[nx][ny] == '1' and not visited[nx][ny]:
                visited[nx][ny] = True
                queue.append((nx, ny, cnt + 1))


print(bfs(0, 0))
