// ---- Puzzle Fill's kit starts here. Put your own code back before you submit. ----
// ---- 여기부터는 검사 키트입니다. 제출하기 전에 원래 코드로 되돌리세요. ----
@UNDEFINES@
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

namespace puzzle_fill_kit {
using Grid = std::vector<std::vector<int>>;
const long BUDGET_MS = @BUDGET_MS@, PUZZLE_MS = @PUZZLE_MS@, PRINT_CAP = @PRINT_CAP@;
const std::string DIGITS = "@DIGITS@";
const std::vector<std::string> PUZZLES = {@PUZZLES@};

struct Run {
    std::string ending = "refused", printed;
    int value = -1;  // the answer, or the signal that ended the run
};

#ifdef __linux__
// Declared by hand: the system's headers would clash with globals such as `link` or `index`.
struct Buffer { void* start; unsigned long length; };
int os_fork() __asm__("fork");
int os_wait(int, int*, int) __asm__("waitpid");
int os_pipe(int*, int) __asm__("pipe2");
int os_redirect(int, int) __asm__("dup2");
long os_read(int, const Buffer*, int) __asm__("readv");
long os_write(int, const Buffer*, int) __asm__("writev");
int os_timer(int, const long*, long*) __asm__("setitimer");
int os_limit(int, const unsigned long*) __asm__("setrlimit");
[[noreturn]] void os_exit(int) __asm__("_exit");
enum { OS_NO_WAITING = 04000, OS_CORE_FILE = 4, OS_MEMORY = 2, OS_ALARM = 14 };

// A full pipe drops what is printed, and never holds the solution up.
int prints[2], answers[2];
const bool has_pipes = os_pipe(prints, OS_NO_WAITING) == 0 && os_pipe(answers, OS_NO_WAITING) == 0;

[[noreturn]] void answer_and_exit(Grid& board, Grid& table) noexcept {
    const long timer[] = {0, 0, PUZZLE_MS / 1000, PUZZLE_MS % 1000 * 1000};
    const unsigned long none[] = {0, 0}, gigabyte[] = {1ul << 30, 1ul << 30};
    os_timer(0, timer, nullptr);
    os_limit(OS_CORE_FILE, none);
    os_limit(OS_MEMORY, gigabyte);
    os_redirect(prints[1], 1);
    os_redirect(prints[1], 2);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    int answer = own_solution(board, table);
    Buffer buffer = {&answer, sizeof answer};
    os_write(answers[1], &buffer, 1);
    os_exit(0);
}

// A copy of this process calls your solution, so that your globals start afresh each time.
Run run(Grid board, Grid table) {
    Run result;
    int child = has_pipes ? os_fork() : -1, status = 0;
    if (child < 0) return result;
    if (child == 0) answer_and_exit(board, table);
    os_wait(child, &status, 0);
    static char text[1 << 16];
    Buffer printed = {text, sizeof text}, answer = {&result.value, sizeof result.value};
    for (long count; (count = os_read(prints[0], &printed, 1)) > 0;)
        if (result.printed.empty()) result.printed.assign(text, count < PRINT_CAP ? count : PRINT_CAP);
    if (os_read(answers[0], &answer, 1) > 0) {
        result.ending = "answer";
    } else {
        result.value = status & 127;
        result.ending = result.value == OS_ALARM ? "timeout" : "crashed";
    }
    return result;
}
#else
Run run(Grid, Grid) { return Run(); }
#endif

int digit(const std::string& packed, int at) { return DIGITS.find(packed[at]); }

Grid grid(const std::string& packed, int side) {
    int size = digit(packed, 0);
    Grid cells(size, std::vector<int>(size));
    for (int cell = 0, bit = side * size * size; cell < size * size; cell++, bit++)
        cells[cell / size][cell % size] = digit(packed, 3 + bit / 6) >> bit % 6 & 1;
    return cells;
}

std::string base16(unsigned value) {
    char text[9];
    std::snprintf(text, sizeof text, "%x", value);
    return text;
}

std::string base64(const std::string& bytes) {
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        int pair = (unsigned char)bytes[bit / 8] << 8 | (unsigned char)bytes[bit / 8 + 1];
        text += DIGITS[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

std::string try_puzzles() {
    auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(BUDGET_MS);
    unsigned reached = 0, digest = 0;
    std::string failure;
    for (unsigned index = 0; index < PUZZLES.size(); index++) {
        // However slow this machine is, the last and largest puzzle gets its turn.
        if (std::chrono::steady_clock::now() > end) index = PUZZLES.size() - 1;
        const std::string& packed = PUZZLES[index];
        Run result = run(grid(packed, 0), grid(packed, 1));
        if (result.ending == "refused") return "refused";
        bool answered = result.ending == "answer";
        if (failure.empty() && !(answered && result.value == digit(packed, 1) * 64 + digit(packed, 2)))
            failure = ":" + std::to_string(index) + ":" + result.ending + ":" + std::to_string(result.value)
                + ":0:" + base64(result.printed);
        if (!answered) break;
        if (index == reached) {
            reached++;
            digest = digest * 31 + result.value;
        }
    }
    return std::to_string(reached) + ":" + base16(digest) + failure;
}

void print_sealed(const std::string& result) {
    std::string line = "@TICKET@:" + result + ":";
    unsigned sum = 0;
    for (char each : line) sum = sum * 31 + each;
    std::cout << line << base16(sum) << ";" << std::endl;
}

int check(Grid& board, Grid& table) {
    // Or each copy of the process would print again what is still waiting here.
    std::cout.flush();
    std::fflush(nullptr);
    print_sealed(try_puzzles());
    Run own = run(board, table);
    if (own.ending == "refused") return own_solution(board, table);
    return own.ending == "answer" ? own.value : -1;
}
}  // namespace puzzle_fill_kit

int solution(std::vector<std::vector<int>> game_board, std::vector<std::vector<int>> table) {
    return puzzle_fill_kit::check(game_board, table);
}
