# A solution of 1520 that leaves Python's recursion limit as it is.
rows, cols = map(int, input().split())
height = [list(map(int, input().split())) for _ in range(rows)]
memo = {(rows - 1, cols - 1): 1}


def dfs(r, c):
    if (r, c) not in memo:
        ways = 0
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and height[nr][nc] < height[r][c]:
                ways += dfs(nr, nc)
        memo[r, c] = ways
    return memo[r, c]


print(dfs(0, 0))
