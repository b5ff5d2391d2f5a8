// A solution to AcWing 844 with one mistake, for the walk-through in docs/contests.md.
#include <cstring>
#include <iostream>
#include <queue>

int wall[100][100], steps[100][100];

int main() {
    int n, m;
    std::cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) std::cin >> wall[r][c];

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    std::memset(steps, -1, sizeof steps);
    std::queue<std::pair<int, int>> queue;
    queue.push({0, 0});
    steps[0][0] = 0;
    while (!queue.empty()) {
        int row = queue.front().first, col = queue.front().second;
        queue.pop();
        for (int k = 0; k < 3; k++) {
            int r = row + down[k], c = col + right[k];
            if (r < 0 || r >= n || c < 0 || c >= m || wall[r][c] || steps[r][c] >= 0) continue;
            steps[r][c] = steps[row][col] + 1;
            queue.push({r, c});
        }
    }
    std::cout << steps[n - 1][m - 1] << '\n';
}
