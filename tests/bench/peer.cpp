// Times a C++ `solution`, linked with this file, on the puzzles in standard input.
// For each puzzle it prints the answer and the microseconds taken, after a pass that warms it up.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

using Grid = std::vector<std::vector<int>>;
int solution(Grid game_board, Grid table);

#ifdef __GLIBC__
#include <malloc.h>

// Learners' programs keep state in globals, and expect a new process for each puzzle. Starting one
// would time cold caches and page faults. So the globals are put back instead, outside the timing.
extern char __data_start[], _end[];

struct Globals {
    std::vector<char> saved{__data_start, _end};

    Globals() {
        // What the globals held is leaked, so the heap grows. Touch its pages now, and keep them.
        const size_t room = 64 << 20;
        mallopt(M_MMAP_MAX, 0);
        mallopt(M_TRIM_THRESHOLD, 2 * room);
        volatile char* heap = static_cast<char*>(malloc(room));
        for (size_t at = 0; at < room; at += 4096) heap[at] = 0;
        free(const_cast<char*>(heap));
    }

    void restore() const { std::copy(saved.begin(), saved.end(), __data_start); }
};
#else
// Elsewhere a program that needs fresh globals gives wrong answers, and the benchmark says so.
struct Globals {
    void restore() const {}
};
#endif

static Grid read_grid(int size) {
    Grid grid(size, std::vector<int>(size));
    for (auto& row : grid)
        for (int& cell : row) cell = getchar() - '0';
    return grid;
}

int main(int, char** arguments) {
    const int count = atoi(arguments[1]), size = atoi(arguments[2]);
    std::vector<Grid> grids;
    for (int index = 0; index < 2 * count; index++) grids.push_back(read_grid(size));

    const Globals globals;
    for (bool warm : {false, true}) {
        for (int index = 0; index < count; index++) {
            globals.restore();
            Grid game_board = grids[2 * index], table = grids[2 * index + 1];
            const auto start = std::chrono::steady_clock::now();
            const int answer = solution(std::move(game_board), std::move(table));
            const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - start;
            // Standard output is the solution's own to print on.
            if (warm) fprintf(stderr, "timed %d %.3f\n", answer, taken.count());
        }
    }
}
