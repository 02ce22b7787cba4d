// @head
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

using Cells = vector<pair<int, int>>;
using Grid = vector<vector<int>>;

// @find skeleton
vector<Cells> findShapes(Grid grid, int value) {
    vector<Cells> shapes;
    // TODO
    return shapes;
}

// @find
vector<Cells> findShapes(Grid grid, int value) {
    int size = grid.size();
    vector<Cells> shapes;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (grid[row][col] != value) continue;
            grid[row][col] = -1; // visited; the grid is our own copy
            Cells cells = {{row, col}};
            for (size_t i = 0; i < cells.size(); i++) { // the list grows as it is read, like a queue
                for (auto [dr, dc] : Cells{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                    int r = cells[i].first + dr, c = cells[i].second + dc;
                    if (r < 0 || r >= size || c < 0 || c >= size || grid[r][c] != value) continue;
                    grid[r][c] = -1;
                    cells.push_back({r, c});
                }
            }
            shapes.push_back(cells);
        }
    }
    return shapes;
}

// @align skeleton
Cells align(Cells shape) {
    // TODO
    return shape;
}

// @align
Cells align(Cells shape) {
    auto [top, left] = shape[0];
    for (auto [r, c] : shape) top = min(top, r), left = min(left, c);
    for (auto& [r, c] : shape) r -= top, c -= left;
    sort(shape.begin(), shape.end());
    return shape;
}

// @align matrix
Grid align(Grid shape) {
    return shape;
}

// @turn skeleton
SHAPE rotate(SHAPE shape) {
    // TODO
    return shape;
}

// @turn
Cells rotate(Cells shape) {
    Cells turned;
    for (auto [r, c] : shape) turned.push_back({c, -r});
    return turned;
}

// @turn matrix
Grid rotate(Grid shape) {
    int height = shape.size(), width = shape[0].size();
    Grid turned(width, vector<int>(height));
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) turned[c][height - 1 - r] = shape[r][c];
    return turned;
}

// @fit skeleton
bool fits(SHAPE piece, SHAPE hole) {
    // TODO
    return false;
}

// @fit
bool fits(Cells piece, Cells hole) {
    if (piece.size() != hole.size()) return false;
    for (int turn = 0; turn < 4; turn++) {
        if (piece == hole) return true;
        piece = align(rotate(piece));
    }
    return false;
}

// @fit matrix
bool fits(Grid piece, Grid hole) {
    for (int turn = 0; turn < 4; turn++) {
        if (piece == hole) return true;
        piece = rotate(piece);
    }
    return false;
}

// @solution skeleton
int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    vector<SHAPE> holes, pieces;
    for (auto shape : findShapes(game_board, 0)) holes.push_back(align(shape));
    for (auto shape : findShapes(table, 1)) pieces.push_back(align(shape));
    int filled = 0;
    // TODO
    return filled;
}

// @solution
int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    vector<SHAPE> holes, pieces;
    for (auto shape : findShapes(game_board, 0)) holes.push_back(align(shape));
    for (auto shape : findShapes(table, 1)) pieces.push_back(align(shape));
    int filled = 0;
    for (auto hole : holes) {
        for (size_t i = 0; i < pieces.size(); i++) {
            if (!fits(pieces[i], hole)) continue;
            SIZE;
            pieces.erase(pieces.begin() + i);
            break;
        }
    }
    return filled;
}

// @size
filled += hole.size()

// @size matrix
for (auto row : hole) filled += count(row.begin(), row.end(), 1)

// @shape
Cells

// @shape matrix
Grid

// @tester
template <class T> auto pfIsList(const T& value, int) -> decltype(value.begin(), true_type());
template <class T> false_type pfIsList(const T&, long);

template <class T> string pfShow(const T& value) {
    if constexpr (is_arithmetic_v<T>) return to_string(value);
    else if constexpr (decltype(pfIsList(value, 0))::value) {
        string text;
        for (const auto& item : value) text += (text.empty() ? "" : ",") + pfShow(item);
        return "[" + text + "]";
    } else {
        auto [first, second] = value;
        return "[" + pfShow(first) + "," + pfShow(second) + "]";
    }
}

// These return references, so that your functions may take them.
template <class T> T& pfKept(T value) { return *new T(value); }
template <class T> auto& pfFirst(T shapes) { return pfKept(shapes.at(0)); }
template <class T> T& pfReversed(T shape) { return pfKept(T(shape.rbegin(), shape.rend())); }

int solution(vector<vector<int>>, vector<vector<int>>) {
    string calls;
    CALLS
    cout << "\nMARK" << calls.substr(1) << ";" << endl;
    return 0;
}

// @call
{ auto pfGiven = GIVEN; calls += ",[" + pfShow(pfGiven); calls += "," + pfShow(GOT) + "]"; }

// @grid
pfKept(Grid ROWS)
