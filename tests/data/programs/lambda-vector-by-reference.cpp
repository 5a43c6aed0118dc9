#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int solve(vector<vector<int>>& f, int sx, int sy) {
  const int H = f.size(), W = f[0].size();
  const int vx[4] = {0, 1, 0, -1}, vy[4] = {-1, 0, 1, 0};
  int res = 11;
  function<void(int, int, int)> rec = [&](int x, int y, int cnt) {
    if (cnt + 1 >= res) return;
    for (int d = 0; d < 4; d++) {
      for (int len = 1;; len++) {
        int nx = x + vx[d] * len, ny = y + vy[d] * len;
        if (nx < 0 || W <= nx || ny < 0 || H <= ny) break;
        if (f[ny][nx] == 3) {
          res = min(res, cnt + 1);
          break;
        }
        if (f[ny][nx] != 1) continue;
        if (len > 1) {
          f[ny][nx] = 0;
          rec(nx - vx[d], ny - vy[d], cnt + 1);
          f[ny][nx] = 1;
        }
        break;
      }
    }
  };
  rec(sx, sy, 0);
  return res > 10 ? -1 : res;
}

int main() {
  for (int w, h; cin >> w >> h && w;) {
    vector<vector<int>> field(h, vector<int>(w));
    int sx = 0, sy = 0;
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++) {
        cin >> field[y][x];
        if (field[y][x] == 2) sx = x, sy = y;
      }
    cout << solve(field, sx, sy) << "\n";
  }
}
