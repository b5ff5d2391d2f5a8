// The bingo card, hand-coded with bit masks and tuned, tried on all 2^25 states.
// Cheap checks come first and the first failure ends a state. Bit 5 * row + column is a cell.
// Prints the processor seconds, then the solutions.

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <vector>

namespace {

using Cells = std::uint32_t;

constexpr Cells cell(int row, int col) {
    return row < 1 || row > 5 || col < 1 || col > 5 ? 0 : Cells{1} << (5 * (row - 1) + col - 1);
}
constexpr Cells row(int number) { return Cells{0x1f} << 5 * (number - 1); }
constexpr Cells col(int number) { return Cells{0x108421} << (number - 1); }
constexpr Cells beside(int r, int c) {
    return cell(r - 1, c) | cell(r + 1, c) | cell(r, c - 1) | cell(r, c + 1);
}
constexpr Cells around(int r, int c) {
    return beside(r, c) | cell(r - 1, c - 1) | cell(r - 1, c + 1) | cell(r + 1, c - 1) |
           cell(r + 1, c + 1);
}

template <class Test> bool some_line(Test test) {
    for (int number = 1; number <= 5; number++) {
        if (test(number)) return true;
    }
    return false;
}

template <class Test> bool some_cell(Test test) {
    return some_line([&](int r) { return some_line([&](int c) { return test(r, c); }); });
}

bool is_solution(Cells ticks) {
    const auto count = [=](Cells set) { return __builtin_popcount(ticks & set); };
    const auto full = [=](Cells set) { return (ticks & set) == set; };
    const auto says = [=](int r, int c, bool truth) { return full(cell(r, c)) == truth; };
    const Cells pairs = ticks & ticks >> 5;
    return says(4, 5, true) && says(3, 1, full(cell(3, 3))) && says(3, 3, pairs == 0) &&
           says(4, 3, (pairs & pairs >> 1 & ~col(5)) != 0) &&
           says(3, 5, full(0x1041041) || full(0x111110)) &&
           says(1, 2, count(~Cells{0}) <= 12) && says(2, 2, count(~Cells{0}) >= 13) &&
           says(1, 3, count(col(2)) < count(col(3))) && says(1, 4, count(row(1)) < count(col(4))) &&
           says(2, 1, count(around(2, 1)) % 2 == 1) &&
           says(2, 4, count(cell(1, 1) | cell(1, 5) | cell(5, 1) | cell(5, 5)) == 2) &&
           says(3, 2, count(0x1ce7) >= 5) && says(4, 2, count(row(4)) < count(col(2))) &&
           says(4, 4, count(around(4, 4)) % 2 == 0) && says(5, 1, count(col(5)) < 3) &&
           says(5, 2, count(col(2)) > 3) && says(5, 3, count(col(1)) > 3) &&
           says(1, 5, some_line([&](int c) { return full(col(c)); })) &&
           says(2, 5, some_line([&](int r) { return full(row(r)); })) &&
           (ticks & (cell(1, 5) | cell(2, 5) | cell(3, 5))) != 0 &&
           says(5, 4, !some_line([&](int c) { return count(col(c)) < count(col(3)); })) &&
           says(5, 5, some_line([&](int n) { return count(row(n)) == 0 || count(col(n)) == 0; })) &&
           says(2, 3, !some_cell([&](int r, int c) { return count(around(r, c)) == 0; })) &&
           says(4, 1, some_cell([&](int r, int c) { return count(around(r, c)) >= 7; })) &&
           says(3, 4, !some_cell([&](int r, int c) {
               return !full(cell(r, c)) && count(beside(r, c)) == 4;
           }));
}

}  // namespace

int main() {
    std::vector<Cells> solutions;
    const std::clock_t start = std::clock();
    for (Cells ticks = 0; ticks < Cells{1} << 25; ticks++) {
        if (is_solution(ticks)) solutions.push_back(ticks);
    }
    std::printf("%.6f\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    for (const Cells ticks : solutions) {
        for (int bit = 0; bit < 25; bit++) {
            std::printf("%u%s", ticks >> bit & 1, bit == 24 ? "\n" : bit % 5 == 4 ? "/" : "");
        }
    }
}
