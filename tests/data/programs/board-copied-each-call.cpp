#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int> > Board;

int H, W, answer;
int di[] = {0, 0, 1, -1};
int dj[] = {1, -1, 0, 0};

bool out(int i, int j) { return i < 0 || j < 0 || i >= H || j >= W; }

// The board comes by value, so nothing has to be undone.
void go(Board b, int i, int j, int from, int depth) {
    if (from >= 0) b[i + di[from]][j + dj[from]] = 0;
    for (int k = 0; k < 4 && depth + 1 < answer; k++) {
        int p = i, q = j;
        while (!out(p + di[k], q + dj[k]) && b[p + di[k]][q + dj[k]] != 1) {
            p += di[k];
            q += dj[k];
            if (b[p][q] == 3) {
                answer = depth + 1;
                return;
            }
        }
        if (out(p + di[k], q + dj[k]) || (p == i && q == j)) continue;
        if (depth + 2 < answer) go(b, p, q, k, depth + 1);
    }
}

int main() {
    while (cin >> W >> H, W) {
        Board board(H, vector<int>(W));
        int si = 0, sj = 0;
        for (int i = 0; i < H; i++) {
            for (int j = 0; j < W; j++) {
                cin >> board[i][j];
                if (board[i][j] == 2) { si = i; sj = j; }
            }
        }
        answer = 11;
        go(board, si, sj, -1, 0);
        cout << (answer == 11 ? -1 : answer) << endl;
    }
    return 0;
}
