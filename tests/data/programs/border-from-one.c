#include <stdio.h>
#define OUT 9

int map[22][22];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};

/* the fewest throws from (x, y), or 99 if `left` are not enough */
int shoot(int x, int y, int left) {
  int k, min = 99;
  if (left == 0) return min;
  for (k = 0; k < 4; k++) {
    int px = x, py = y, t;
    while (map[py + dy[k]][px + dx[k]] == 0) {
      px += dx[k];
      py += dy[k];
    }
    t = map[py + dy[k]][px + dx[k]];
    if (t == 3) return 1;
    if (t == OUT || (px == x && py == y)) continue;
    map[py + dy[k]][px + dx[k]] = 0;
    t = 1 + shoot(px, py, left - 1);
    map[py + dy[k]][px + dx[k]] = 1;
    if (t < min) min = t;
  }
  return min;
}

int main(void) {
  int w, h, x, y, sx = 0, sy = 0, r;
  for (;;) {
    scanf("%d %d", &w, &h);
    if (w == 0 && h == 0) break;
    for (y = 0; y <= h + 1; y++)
      for (x = 0; x <= w + 1; x++) map[y][x] = OUT;
    for (y = 1; y <= h; y++)
      for (x = 1; x <= w; x++) {
        scanf("%d", &map[y][x]);
        if (map[y][x] == 2) { sx = x; sy = y; map[y][x] = 0; }
      }
    r = shoot(sx, sy, 10);
    printf("%d\n", r > 10 ? -1 : r);
  }
  return 0;
}
