#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
using P = pair<int, int>;
const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
  int R, C, sy, sx, gy, gx;
  cin >> R >> C >> sy >> sx >> gy >> gx;
  --sy, --sx, --gy, --gx;
  vector<string> c(R);
  rep(i, R) cin >> c[i];
  vector<vector<int>> dist(R, vector<int>(C, -1));
  queue<P> q;
  q.emplace(sy, sx);
  dist[sy][sx] = 0;
  while (!q.empty()) {
    auto [y, x] = q.front();
    q.pop();
    rep(k, 4) {
      int ny = y + dy[k], nx = x + dx[k];
      if (c[ny][nx] == '#' || dist[ny][nx] != -1) continue;
      dist[ny][nx] = dist[y][x] + 1;
      q.emplace(ny, nx);
    }
  }
  cout << dist[gy][gx] << endl;
}
