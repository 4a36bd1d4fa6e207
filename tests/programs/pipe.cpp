// A solution of 17070 and 17069 with the bug that its argument names, or none.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

string bug;
int n, board[33][33];
long long memo[33][33][3];
bool known[33][33][3];

bool vacant(int r, int c) {
    if (bug == "walled-goal" && r == n - 1 && c == n - 1) return true;
    if (bug == "small-array" && r >= 15) return false;
    return r < n && c < n && board[r][c] == 0;
}

template <class Visit> void moves(int r, int c, int dir, Visit visit) {
    if (dir != 1 && vacant(r, c + 1)) visit(r, c + 1, 0);
    if (dir != 0 && vacant(r + 1, c)) visit(r + 1, c, 1);
    bool above = bug == "no-sides" || vacant(r, c + 1);
    bool left = bug == "no-sides" || bug == "one-side" || vacant(r + 1, c);
    bool turns = bug != "never-turns" || dir == 2;
    if (turns && above && left && vacant(r + 1, c + 1)) visit(r + 1, c + 1, 2);
}

long long dfs(int r, int c, int dir) {
    if (r == n - 1 && c == n - 1) return 1;
    int slot = bug == "memo-without-direction" ? 0 : dir;
    if (bug == "zero-memo" ? memo[r][c][slot] != 0 : known[r][c][slot]) return memo[r][c][slot];
    long long ways = 0;
    moves(r, c, dir, [&](int nr, int nc, int to) { ways += dfs(nr, nc, to); });
    known[r][c][slot] = true;
    return memo[r][c][slot] = bug == "int" ? (int)ways : ways;
}

long long plainQueue() {
    queue<tuple<int, int, int>> pending;
    pending.push({0, 1, 0});
    memo[0][1][0] = 1;
    for (; !pending.empty(); pending.pop()) {
        int r, c, dir;
        tie(r, c, dir) = pending.front();
        moves(r, c, dir, [&](int nr, int nc, int to) {
            if (memo[nr][nc][to] == 0) pending.push({nr, nc, to});
            memo[nr][nc][to] += memo[r][c][dir];
        });
    }
    return memo[n - 1][n - 1][0] + memo[n - 1][n - 1][1] + memo[n - 1][n - 1][2];
}

int main(int count, char** args) {
    if (count > 1) bug = args[1];
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> board[r][c];
    cout << (bug == "plain-queue" ? plainQueue() : dfs(0, 1, 0)) << '\n';
}
