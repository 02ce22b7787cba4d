#include <algorithm>
#include <deque> // @bfs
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
    for (auto [r, c] : cells) turned.push_back({c, -r}); // @piece-turned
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

bool fits(const Shape& piece, const Shape& hole) {
    if (piece.size() != hole.size()) return false; // @skipped
    Shape form = piece;
    for (int turn = 0; turn < 4; turn++) {
        if (turn > 0) form = align(rotate(form));
        if (form == hole) return true; // @compared
    }
    return false;
}

int find_piece(const Shape& hole,
               const vector<Shape>& pieces,
               const vector<bool>& used) {
    for (size_t i = 0; i < pieces.size(); i++)
        if (!used[i] && fits(pieces[i], hole)) return i;
    return -1;
}

int solution(vector<vector<int>> game_board, // @start
             vector<vector<int>> table) {
    vector<Shape> holes = shapes(game_board, 0); // @find-holes
    vector<Shape> pieces = shapes(table, 1); // @find-pieces
    vector<bool> used(pieces.size()); // @match
    int filled = 0;
    for (const Shape& hole : holes) { // @chosen
        int i = find_piece(hole, pieces, used);
        if (i == -1) continue; // @left-empty
        used[i] = true;
        filled += hole.size(); // @placed
    }
    return filled; // @finished
}
