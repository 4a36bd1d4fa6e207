// A solution of 5069 with the bug that its argument names, or none.
#include <iostream>
#include <map>
#include <string>
#include <tuple>
using namespace std;

const int DY[] = {1, -1, 1, -1, 0, 0}, DX[] = {-1, -1, 1, 1, 2, -2};
string bug;
int n;
map<tuple<int, int, int>, long long> memo;

long long walks(int y, int x, int made) {
    if (made == n) return y == 0 && x == 0;
    if (memo.count({y, x, made})) return memo[{y, x, made}];
    long long ways = 0;
    for (int i = 0; i < 6; i++) ways += walks(y + DY[i], x + DX[i], made + 1);
    return memo[{y, x, made}] = bug == "float" ? (long long)(float)ways : ways;
}

int main(int count, char** args) {
    if (count > 1) bug = args[1];
    int cases;
    for (cin >> cases; cases > 0; cases--) {
        cin >> n;
        if (bug != "stale-memo") memo.clear();
        cout << walks(0, 0, 0) << '\n';
    }
}
