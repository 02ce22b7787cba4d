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

Grid cut_out(const Shape& cells) {
    auto [top, left] = cells[0];
    auto [bottom, right] = cells[0];
    for (auto [r, c] : cells) {
        top = min(top, r), bottom = max(bottom, r);
        left = min(left, c), right = max(right, c);
    }
    int h = bottom - top + 1, w = right - left + 1;
    Grid matrix(h, vector<int>(w));
    for (auto [r, c] : cells) matrix[r - top][c - left] = 1; // @matrix-cut
    return matrix;
}

Grid rotate(const Grid& old) {
    int h = old.size(), w = old[0].size();
    Grid turned(w, vector<int>(h));
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            turned[c][h - 1 - r] = old[r][c]; // @row-turned
    return turned;
}

int count(const Grid& matrix) {
    int cells = 0;
    for (const auto& row : matrix)
        for (int value : row) cells += value;
    return cells;
}

bool same_box(const Grid& a, const Grid& b) {
    return a.size() == b.size() && a[0].size() == b[0].size();
}

vector<Grid> shapes(const Grid& grid, int value) {
    int height = grid.size(), width = grid[0].size();
    set<Cell> seen;
    vector<Grid> found;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (grid[r][c] != value) continue;
            if (seen.count({r, c})) continue;
            Shape cells = flood(grid, seen, r, c); // @started @found
            found.push_back(cut_out(cells));
        }
    }
    return found;
}

bool fits(const Grid& piece, const Grid& hole) {
    if (count(piece) != count(hole)) return false; // @skipped
    Grid form = piece;
    for (int turn = 0; turn < 4; turn++) {
        if (turn > 0) form = rotate(form);
        if (!same_box(form, hole)) continue; // @boxes-compared
        if (form == hole) return true; // @compared
    }
    return false;
}

int find_piece(const Grid& hole,
               const vector<Grid>& pieces,
               const vector<bool>& used) {
    for (size_t i = 0; i < pieces.size(); i++)
        if (!used[i] && fits(pieces[i], hole)) return i;
    return -1;
}

int solution(vector<vector<int>> game_board, // @start
             vector<vector<int>> table) {
    vector<Grid> holes = shapes(game_board, 0); // @find-holes
    vector<Grid> pieces = shapes(table, 1); // @find-pieces
    vector<bool> used(pieces.size()); // @match
    int filled = 0;
    for (const Grid& hole : holes) { // @chosen
        int i = find_piece(hole, pieces, used);
        if (i == -1) continue; // @left-empty
        used[i] = true;
        filled += count(hole); // @placed
    }
    return filled; // @finished
}
