#include <iostream>
#include <cstdio>
#include <cstring>
using namespace std;

#define MAXN 105
#define INF 0x3f3f3f3f

// Builds up to C++14; from C++17 on, `data` clashes with std::data.
int data[MAXN][MAXN];
int dir[4][2] = {{-1,0},{1,0},{0,-1},{0,1}};
int w, h, ans;

void dfs(int x, int y, int step)
{
    if (step > 10 || step >= ans) return;
    for (int i = 0; i < 4; i++)
    {
        int nx = x + dir[i][0], ny = y + dir[i][1];
        if (data[nx][ny] == 1) continue;
        while (data[nx][ny] == 0 || data[nx][ny] == 2)
        {
            nx += dir[i][0];
            ny += dir[i][1];
        }
        if (data[nx][ny] == 3)
        {
            ans = step;
            return;
        }
        if (data[nx][ny] == 1)
        {
            data[nx][ny] = 0;
            dfs(nx - dir[i][0], ny - dir[i][1], step + 1);
            data[nx][ny] = 1;
        }
    }
}

int main()
{
    while (~scanf("%d%d", &w, &h) && w)
    {
        int sx = 0, sy = 0;
        memset(data, -1, sizeof(data));
        for (int i = 1; i <= h; i++)
            for (int j = 1; j <= w; j++)
            {
                scanf("%d", &data[i][j]);
                if (data[i][j] == 2) sx = i, sy = j;
            }
        ans = INF;
        dfs(sx, sy, 1);
        printf("%d\n", ans == INF ? -1 : ans);
    }
    return 0;
}
