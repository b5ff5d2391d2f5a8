// The bingo card as people code it by hand: cells in an array, and 25 checks tried on all 2^25
// states. Cheap checks come first and the first failure ends a state.
// Prints the processor seconds, then the solutions.

#include <cstdio>
#include <ctime>
#include <string>

namespace {

// Rows and columns count from 1, inside a rim of zeros.
int tick[7][7];

int block(int top, int left, int bottom, int right) {
    int count = 0;
    for (int r = top; r <= bottom; r++) {
        for (int c = left; c <= right; c++) count += tick[r][c];
    }
    return count;
}

int row(int r) { return block(r, 1, r, 5); }
int col(int c) { return block(1, c, 5, c); }
int around(int r, int c) { return block(r - 1, c - 1, r + 1, c + 1) - tick[r][c]; }
int beside(int r, int c) { return tick[r - 1][c] + tick[r + 1][c] + tick[r][c - 1] + tick[r][c + 1]; }
bool says(int r, int c, bool truth) { return tick[r][c] == truth; }

template <class Test> bool some(Test test) {
    for (int number = 1; number <= 5; number++) {
        if (test(number)) return true;
    }
    return false;
}

template <class Test> bool some_cell(Test test) {
    return some([&](int r) { return some([&](int c) { return test(r, c); }); });
}

bool is_solution() {
    return says(4, 5, true) && says(3, 1, tick[3][3]) &&
           says(2, 4, tick[1][1] + tick[1][5] + tick[5][1] + tick[5][5] == 2) &&
           says(5, 1, col(5) < 3) && says(5, 2, col(2) > 3) && says(5, 3, col(1) > 3) &&
           says(1, 3, col(2) < col(3)) && says(1, 4, row(1) < col(4)) && says(4, 2, row(4) < col(2)) &&
           says(2, 1, around(2, 1) % 2 == 1) && says(4, 4, around(4, 4) % 2 == 0) &&
           says(3, 2, block(1, 1, 3, 3) >= 5) && says(1, 2, block(1, 1, 5, 5) <= 12) &&
           says(2, 2, block(1, 1, 5, 5) >= 13) && says(1, 5, some([](int c) { return col(c) == 5; })) &&
           says(2, 5, some([](int r) { return row(r) == 5; })) &&
           says(3, 5, !some([](int n) { return !tick[n][n]; }) ||
                          !some([](int n) { return !tick[n][6 - n]; })) &&
           (tick[1][5] || tick[2][5] || tick[3][5]) &&
           says(5, 4, !some([](int c) { return col(c) < col(3); })) &&
           says(5, 5, some([](int n) { return row(n) == 0 || col(n) == 0; })) &&
           says(3, 3, !some_cell([](int r, int c) { return tick[r][c] && tick[r + 1][c]; })) &&
           says(4, 3, some_cell([](int r, int c) { return block(r, c, r + 1, c + 1) == 4; })) &&
           says(2, 3, !some_cell([](int r, int c) { return around(r, c) == 0; })) &&
           says(4, 1, some_cell([](int r, int c) { return around(r, c) >= 7; })) &&
           says(3, 4, !some_cell([](int r, int c) { return !tick[r][c] && beside(r, c) == 4; }));
}

}  // namespace

int main() {
    std::string solutions;
    const std::clock_t start = std::clock();
    for (int state = 0; state < 1 << 25; state++) {
        for (int r = 1; r <= 5; r++) {
            for (int c = 1; c <= 5; c++) tick[r][c] = state >> (5 * r + c - 6) & 1;
        }
        if (!is_solution()) continue;
        for (int r = 1; r <= 5; r++) {
            for (int c = 1; c <= 5; c++) solutions += tick[r][c] ? '1' : '0';
            solutions += r == 5 ? '\n' : '/';
        }
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%.6f\n%s", seconds, solutions.c_str());
}
