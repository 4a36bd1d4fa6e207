// A solution of 1520 with the bug that its argument names, or none.
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
using namespace std;

// Not in the order of the listings: a plain queue's answer depends on it.
const int DR[] = {0, -1, 0, 1}, DC[] = {-1, 0, 1, 0};
string bug;
int rows, cols, height[500][500], ways[500][500];
bool visited[500][500];

template <class Visit> void moves(int r, int c, Visit visit) {
    for (int i = bug == "down-and-right" ? 2 : bug == "no-left" ? 1 : 0; i < 4; i++) {
        int nr = r + DR[i], nc = c + DC[i];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        if (bug == "prunes-below-start" && height[nr][nc] < height[0][0] - 9000) continue;
        if (height[nr][nc] < height[r][c] || (bug == "level-moves" && i >= 2 && height[nr][nc] == height[r][c]))
            visit(nr, nc);
    }
}

int dfs(int r, int c) {
    if (r == rows - 1 && c == cols - 1) return 1;
    if (bug == "zero-memo" ? ways[r][c] != 0 : visited[r][c])
        return bug == "visited-flag" ? 0 : bug == "adds-one" ? ways[r][c] > 0 : ways[r][c];
    visited[r][c] = true;
    int sum = 0;
    moves(r, c, [&](int nr, int nc) { sum += dfs(nr, nc); });
    return ways[r][c] = bug == "modulo" ? sum % 100000007 : sum;
}

int spread() {
    queue<pair<int, int>> pending;
    if (bug == "plain-queue") pending.push({0, 0});
    else for (int cell = 0; cell < rows * cols; cell++) pending.push({cell / cols, cell % cols});
    ways[0][0] = 1;
    for (; !pending.empty(); pending.pop()) {
        int r = pending.front().first, c = pending.front().second;
        if (r == rows - 1 && c == cols - 1) continue;
        moves(r, c, [&](int nr, int nc) {
            if (bug == "plain-queue" && ways[nr][nc] == 0) pending.push({nr, nc});
            ways[nr][nc] += ways[r][c];
        });
    }
    return ways[rows - 1][cols - 1];
}

int main(int count, char** args) {
    if (count > 1) bug = args[1];
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    if (bug == "aborts-when-wide" && cols > rows + 3) abort();
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (scanf("%d", &height[r][c]) != 1) return 1;
    printf("%d\n", bug == "plain-queue" || bug == "row-by-row" ? spread() : dfs(0, 0));
}
