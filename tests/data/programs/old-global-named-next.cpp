#include <stdio.h>
#include <string.h>

char mp[210][210];
int step[210][210];
int next[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
struct node { int x, y; } que[10010];

int main()
{
	int n, m, i, head = 0, tail = 0;
	scanf("%d %d", &n, &m);
	for (i = 1; i <= n; i++) scanf("%s", mp[i] + 1);
	memset(step, 0, sizeof(step));
	que[tail].x = 1; que[tail].y = 1; tail++;
	step[1][1] = 1;
	while (head < tail) {
		node now = que[head++];
		for (i = 0; i < 4; i++) {
			int tx = now.x + next[i][0];
			int ty = now.y + next[i][1];
			if (mp[tx][ty] != '1' || step[tx][ty]) continue;
			step[tx][ty] = step[now.x][now.y] + 1;
			que[tail].x = tx; que[tail].y = ty; tail++;
		}
	}
	printf("%d\n", step[n][m]);
	return 0;
}
