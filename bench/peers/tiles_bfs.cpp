// The usual contest answer to the 8-puzzle: breadth-first search over strings in a hash map.
// Reads nine tiles with x for the blank, and prints the fewest moves or -1.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>

int main() {
    std::string start, tile;
    while (start.size() < 9 && std::cin >> tile) start += tile;

    std::unordered_map<std::string, int> distance{{start, 0}};
    std::queue<std::string> queue;
    queue.push(start);
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    while (!queue.empty()) {
        std::string board = queue.front();
        queue.pop();
        const int moves = distance[board];
        if (board == "12345678x") {
            std::cout << moves << '\n';
            return 0;
        }
        const int blank = static_cast<int>(board.find('x'));
        for (int way = 0; way < 4; way++) {
            const int row = blank / 3 + down[way], col = blank % 3 + right[way];
            if (row < 0 || row > 2 || col < 0 || col > 2) continue;
            std::swap(board[blank], board[row * 3 + col]);
            if (distance.try_emplace(board, moves + 1).second) queue.push(board);
            std::swap(board[blank], board[row * 3 + col]);
        }
    }
    std::cout << -1 << '\n';
}
