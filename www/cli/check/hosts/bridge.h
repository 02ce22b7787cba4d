// Read before a C++ solution. It includes nothing and prefixes its names, so that the solution's own
// names and macros mean what they do on the judge.

struct puzzle_fill_cells {
    int side;
    const char* text;  // rows of digits, each followed by one separator
};
extern puzzle_fill_cells puzzle_fill_board, puzzle_fill_table;
void puzzle_fill_answer(long long value);
void puzzle_fill_float(double value);
void puzzle_fill_not_an_integer();

// The grid type behind a parameter, which may be a value or any kind of reference.
template <class T> struct puzzle_fill_plain { typedef T type; };
template <class T> struct puzzle_fill_plain<const T> : puzzle_fill_plain<T> {};
template <class T> struct puzzle_fill_plain<T&> : puzzle_fill_plain<T> {};
template <class T> struct puzzle_fill_plain<T&&> : puzzle_fill_plain<T> {};

template <class Parameter> auto puzzle_fill_grid(puzzle_fill_cells cells) {
    typename puzzle_fill_plain<Parameter>::type grid(cells.side);
    for (int row = 0; row < cells.side; row++) {
        grid[row].resize(cells.side);
        for (int col = 0; col < cells.side; col++) grid[row][col] = cells.text[row * (cells.side + 1) + col] - '0';
    }
    return grid;
}

// Only integers have `%`, and the `int` overload is preferred where it exists.
template <class T> auto puzzle_fill_report(T value, int) -> decltype(void(value % 2)) { puzzle_fill_answer(value); }
inline void puzzle_fill_report(double value, int) { puzzle_fill_float(value); }
inline void puzzle_fill_report(float value, int) { puzzle_fill_float(value); }
inline void puzzle_fill_report(long double value, int) { puzzle_fill_float(value); }
template <class T> void puzzle_fill_report(T, long) { puzzle_fill_not_an_integer(); }

template <class Result, class Board, class Table> void puzzle_fill_call(Result (*solution)(Board, Table)) {
    auto board = puzzle_fill_grid<Board>(puzzle_fill_board);
    auto table = puzzle_fill_grid<Table>(puzzle_fill_table);
    puzzle_fill_report(solution(static_cast<Board&&>(board), static_cast<Table&&>(table)), 0);
}
