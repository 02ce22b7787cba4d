#include <algorithm>
#include <deque> // @bfs
#include <set>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Shape = vector<Cell>;
using Grid = vector<vector<int>>;

// down, up, right, left
const Cell DIRECTIONS[] =
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

bool holds(const Grid& grid, int r, int c, int value) {
    int height = grid.size(), width = grid[0].size();
    return 0 <= r && r < height && 0 <= c && c < width
        && grid[r][c] == value;
}

// @begin flood
Shape flood(const Grid& grid, set<Cell>& seen,
            int r, int c) {
    int value = grid[r][c];
    seen.insert({r, c}); // @visited:first
    Shape cells = {{r, c}};
    for (auto [dr, dc] : DIRECTIONS) {
        int nr = r + dr, nc = c + dc;
        if (!holds(grid, nr, nc, value)) continue;
        if (seen.count({nr, nc})) continue;
        for (Cell cell : flood(grid, seen, nr, nc)) // @visited
            cells.push_back(cell);
    }
    return cells; // @stepped-back
}
// @end flood

Shape offsets(Shape cells) {
    auto [r0, c0] = cells[0];
    for (auto& [r, c] : cells) r -= r0, c -= c0; // @shifted
    sort(cells.begin(), cells.end()); // @sorted
    return cells;
}

Grid rotate(const Grid& grid) {
    int height = grid.size(), width = grid[0].size();
    Grid turned(width, vector<int>(height));
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            turned[c][height - 1 - r] = grid[r][c]; // @board-turned
    return turned;
}

vector<Shape> read_pieces(const Grid& table) {
    int height = table.size(), width = table[0].size();
    set<Cell> seen;
    vector<Shape> pieces;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (table[r][c] != 1) continue;
            if (seen.count({r, c})) continue;
            Shape cells = flood(table, seen, r, c); // @started:table @found:table
            pieces.push_back(offsets(cells));
        }
    }
    return pieces;
}

int find_piece(const Shape& hole,
               const vector<Shape>& pieces,
               const vector<bool>& used) {
    for (size_t i = 0; i < pieces.size(); i++) {
        if (used[i]) continue;
        if (pieces[i].size() != hole.size()) continue; // @skipped
        if (pieces[i] == hole) return i; // @compared
    }
    return -1;
}

int fill_holes(Grid& board, const vector<Shape>& pieces,
               vector<bool>& used) {
    int height = board.size(), width = board[0].size();
    set<Cell> seen;
    int filled = 0;
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (board[r][c] != 0) continue;
            if (seen.count({r, c})) continue;
            Shape cells = flood(board, seen, r, c); // @started:board @found:board
            Shape hole = offsets(cells);
            int i = find_piece(hole, pieces, used);
            if (i == -1) continue; // @postponed @left-empty
            used[i] = true;
            for (auto [y, x] : cells) board[y][x] = 1; // @placed
            filled += cells.size();
        }
    }
    return filled;
}

int solution(vector<vector<int>> game_board, // @start
             vector<vector<int>> table) {
    vector<Shape> pieces = read_pieces(table); // @find-pieces
    vector<bool> used(pieces.size());
    int filled = 0;
    for (int turn = 0; turn < 4; turn++) { // @round
        game_board = rotate(game_board);
        filled += fill_holes(game_board, pieces, used);
    }
    return filled; // @finished
}
