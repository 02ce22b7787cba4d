#include <algorithm>
#include <deque> // @bfs
#include <map>
#include <set>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Shape = vector<Cell>;
using Grid = vector<vector<int>>;

// up, right, down, left
const Cell DIRECTIONS[] =
    {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

bool holds(const Grid& grid, int r, int c, int value) {
    int height = grid.size(), width = grid[0].size();
    return 0 <= r && r < height && 0 <= c && c < width
        && grid[r][c] == value;
}

// @begin flood
Shape flood(const Grid& grid, set<Cell>& seen,
            int row, int col) {
    int value = grid[row][col];
    Shape cells;
    deque<Cell> queue;
    seen.insert({row, col});
    queue.push_back({row, col}); // @queued:first
    while (!queue.empty()) {
        auto [r, c] = queue.front();
        queue.pop_front(); // @visited
        cells.push_back({r, c});
        for (auto [dr, dc] : DIRECTIONS) {
            int nr = r + dr, nc = c + dc;
            if (!holds(grid, nr, nc, value)) continue;
            if (seen.count({nr, nc})) continue;
            seen.insert({nr, nc});
            queue.push_back({nr, nc}); // @queued
        }
    }
    return cells;
}
// @end flood

Shape align(Shape cells) {
    auto [top, left] = cells[0];
    for (auto [r, c] : cells) {
        top = min(top, r);
        left = min(left, c);
    }
    for (auto& [r, c] : cells) r -= top, c -= left; // @shifted
    sort(cells.begin(), cells.end()); // @sorted
    return cells;
}

Shape rotate(const Shape& cells) {
    Shape turned;
    for (auto [r, c] : cells) turned.push_back({c, -r});
    return turned;
}

vector<Shape> shapes(const Grid& grid, int value) {
    int height = grid.size(), width = grid[0].size();
    set<Cell> seen;
    vector<Shape> found;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (grid[r][c] != value) continue;
            if (seen.count({r, c})) continue;
            Shape cells = flood(grid, seen, r, c); // @started @found
            found.push_back(align(cells));
        }
    }
    return found;
}

Shape key_of(const Shape& shape) {
    vector<Shape> forms = {shape}; // @chosen
    for (int turn = 1; turn < 4; turn++)
        forms.push_back(align(rotate(forms.back()))); // @formed
    return *min_element(forms.begin(), forms.end()); // @keyed
}

int solution(vector<vector<int>> game_board, // @start
             vector<vector<int>> table) {
    vector<Shape> holes = shapes(game_board, 0); // @find-holes
    vector<Shape> pieces = shapes(table, 1); // @find-pieces
    map<Shape, int> bins; // @key-pieces
    for (const Shape& piece : pieces)
        bins[key_of(piece)]++; // @binned
    int filled = 0; // @look-up
    for (const Shape& hole : holes) {
        Shape key = key_of(hole);
        if (bins[key] == 0) // @looked-up
            continue; // @left-empty
        bins[key]--; // @placed
        filled += hole.size();
    }
    return filled; // @finished
}
