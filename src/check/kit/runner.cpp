#include <cstdio>
#include <ctime>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

namespace puzzle_fill_kit {
using Grid = std::vector<std::vector<int>>;
using Text = std::string;
const long ROWS_MS = @ROWS_MS@, LAST_MS = @LAST_MS@, PUZZLE_MS = @PUZZLE_MS@;
const long SMALL_SIDE = @SMALL_SIDE@, ANSWERS_ROOM = @ANSWERS_ROOM@, LINE_ROOM = @LINE_ROOM@;
const Text DIGITS = "@DIGITS@";
const std::vector<Text> ROWS = {
@ROWS@};

long start;
long elapsed() {
#ifdef __linux__
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000 - start;
#else
    return static_cast<long>(1000.0 * std::clock() / CLOCKS_PER_SEC) - start;
#endif
}
long least(long one, long other) { return one < other ? one : other; }
long most(long one, long other) { return one > other ? one : other; }

// One call of your solution. With no grids, it is a call of the lesson's steps.
struct Run {
    Grid board, table;
    Text ending = "refused", message, printed;
    int rank = 1 << 12, expected = 0, answer = -1;
    long ms = 0;
};

int call(Run& run) {
#ifdef PUZZLE_FILL_STEPS
    if (run.board.empty()) return ::puzzleFillSteps(), 0;
#endif
#ifdef PUZZLE_FILL_NO_SOLUTION
    return 0;
#else
    return ::own_solution(run.board, run.table);
#endif
}

#ifdef __linux__
// Declared by hand: the system's headers would clash with globals such as `link` or `index`.
struct Buffer { const void* start; unsigned long length; };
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
int prints[2], replies[2];
const bool has_pipes = os_pipe(prints, OS_NO_WAITING) == 0 && os_pipe(replies, OS_NO_WAITING) == 0;

[[noreturn]] void reply(char kind, const void* start, unsigned long length) {
    const Buffer parts[] = {{&kind, 1}, {start, length}};
    os_write(replies[1], parts, 2);
    os_exit(0);
}

[[noreturn]] void answer_and_exit(Run& run, long limit) noexcept {
    const long timer[] = {0, 0, limit / 1000, limit % 1000 * 1000};
    const unsigned long none[] = {0, 0}, gigabyte[] = {1ul << 30, 1ul << 30};
    os_timer(0, timer, nullptr);
    os_limit(OS_CORE_FILE, none);
    os_limit(OS_MEMORY, gigabyte);
    os_redirect(prints[1], 1);
    os_redirect(prints[1], 2);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    try {
        int answer = call(run);
        reply('=', &answer, sizeof answer);
    } catch (const std::exception& thrown) {
        reply('!', thrown.what(), Text::traits_type::length(thrown.what()));
    }
}

Text drain(int pipe) {
    static char bytes[1 << 16];
    Buffer buffer = {bytes, sizeof bytes};
    Text text;
    for (long count; (count = os_read(pipe, &buffer, 1)) > 0;) text.append(bytes, count);
    return text;
}

// A copy of this process calls your solution, so that your globals start afresh each time.
void finish(Run& run, long limit) {
    long began = elapsed();
    int child = has_pipes ? os_fork() : -1, status = 0;
    if (child < 0) return;
    if (child == 0) answer_and_exit(run, most(1, limit));
    os_wait(child, &status, 0);
    run.ms = elapsed() - began;
    run.printed = drain(prints[0]);
    Text said = drain(replies[0]);
    run.ending = said[0] == '=' ? "answer" : (status & 127) == OS_ALARM ? "timeout" : "crashed";
    if (said[0] == '=') said.copy((char*)&run.answer, sizeof run.answer, 1);
    else run.message = said.empty() ? "signal " + std::to_string(status & 127) : said.substr(1, 200);
    run.message = run.message.substr(0, run.message.find('\n'));
    // The library's word on a bad index is no print of yours.
    std::size_t check = run.printed.rfind("Assertion '"), header = run.printed.rfind("/include/c++/", check);
    if (run.ending != "crashed" || check == Text::npos || header == Text::npos) return;
    run.message = "bad index";
    std::size_t path = run.printed.rfind("/usr/", header);
    run.printed.erase(path == Text::npos ? header : path);
}
#else
void finish(Run&, long) {}
#endif

int digit(const Text& packed, int at) { return DIGITS.find(packed[at]); }

Run unpack(const Text& packed) {
    int size = digit(packed, 0), area = size * size;
    Run run;
    run.board.assign(size, std::vector<int>(size, 1));
    run.table.assign(size, std::vector<int>(size, 0));
    for (int at = 5, cell = 0; at < (int)packed.size(); at++) {
        if (packed[at] == '.') cell += 6 * digit(packed, ++at);
        else for (int bit = 0; bit < 6; bit++, cell++)
            if (digit(packed, at) >> bit & 1) (cell < area ? run.board : run.table)[cell % area / size][cell % size] ^= 1;
    }
    run.expected = digit(packed, 1) * 64 + digit(packed, 2);
    run.rank = digit(packed, 3) * 64 + digit(packed, 4);
    return run;
}

std::vector<Text> split(const Text& text, char between) {
    std::vector<Text> parts(1);
    for (char each : text) {
        if (each == between) parts.emplace_back();
        else parts.back() += each;
    }
    return parts;
}

// Crashes are alike if they have the same signal, or messages that differ only in their numbers.
long crash_kind(const Text& message) {
    static std::vector<Text> kinds;
    Text kind;
    for (char each : message)
        if (each < '0' || each > '9' || message.rfind("signal", 0) == 0) kind += each;
    for (std::size_t at = 0; at < kinds.size(); at++)
        if (kinds[at] == kind) return at;
    kinds.push_back(kind);
    return kinds.size() - 1;
}

Text mark_of(const Run& run) {
    if (run.ending == "timeout") return (long)run.board.size() > SMALL_SIDE ? "?" : "~";
    if (run.ending == "crashed") return "!" + DIGITS.substr(least(crash_kind(run.message), 51), 1);
    if (run.answer == run.expected) return ".";
    return run.answer >= 0 && run.answer < 52 ? DIGITS.substr(run.answer, 1) : "(" + std::to_string(run.answer) + ")";
}

Text note(const Run& run, long room) {
    if (run.board.empty()) return "";
    Text head = std::to_string(run.rank) + "\n0\n\n" + std::to_string(run.printed.size()) + "\n" + run.message + "\n";
    Text bytes = (head + run.printed).substr(0, room * 3 / 4), text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        int two = (unsigned char)bytes[bit / 8] << 8 | (unsigned char)bytes[bit / 8 + 1];
        text += DIGITS[two >> (10 - bit % 8) & 63];
    }
    return text;
}

Text try_steps() {
    Text lines;
#ifdef PUZZLE_FILL_STEPS
    Run run;
    finish(run, PUZZLE_MS);
    for (const Text& line : puzzle_fill_kit::split(run.printed, '\n'))
        if (line.rfind("PUZZLE-STEP:", 0) == 0) lines += line + "\n";
#endif
    return lines;
}

Text try_rows() {
#ifdef PUZZLE_FILL_NO_SOLUTION
    return "missing";
#endif
    long puzzles_left = 0;
    for (const Text& row : ROWS) puzzles_left += puzzle_fill_kit::split(row, ' ').size();
    Text rows;
    Run last, failure, crash;
    bool is_over = false;
    for (std::size_t row = 0; row < ROWS.size() && !is_over; row++) {
        const std::vector<Text> puzzles = puzzle_fill_kit::split(ROWS[row], ' ');
        // Each row has a share of the time and of the line, and one puzzle however little that is.
        long time = ROWS_MS - elapsed(), count = puzzles.size(), repeats = 0;
        long until = elapsed() + most(time / long(ROWS.size() - row), time * count / puzzles_left);
        long room = most(20, (ANSWERS_ROOM - (long)rows.size()) / 3);
        Text marks, previous;
        puzzles_left -= count;
        for (const Text& packed : puzzles) {
            long left = LAST_MS - elapsed(), limit = puzzles_left == 0 ? left : least(left, PUZZLE_MS);
            last = unpack(packed);
            finish(last, limit);
            if (last.ending == "refused") return "refused";
            is_over = last.ending == "timeout" && limit < PUZZLE_MS;
            if (is_over) break;
            Text mark = mark_of(last);
            if (mark != "." && mark != "?" && last.rank < failure.rank) failure = last;
            if (last.ending == "crashed" && last.rank < crash.rank) crash = last;
            if (mark != previous) {
                marks += (repeats > 1 ? std::to_string(repeats) : "") + mark;
                repeats = 0;
            }
            previous = mark;
            repeats++;
            is_over = mark == "~";
            if (last.ending == "timeout" || elapsed() > until || (long)marks.size() > room) break;
        }
        rows += marks + (repeats > 1 ? std::to_string(repeats) : "") + ",";
    }
    Text result = rows + ":" + std::to_string(last.ms) + ":" + (crash.rank == failure.rank ? "" : note(crash, 240));
    return result + ":" + note(failure, most(240, LINE_ROOM - (long)result.size()));
}

Text sealed(const Text& result) {
    Text line = "@TICKET@:" + result + ":";
    unsigned sum = 0;
    for (char each : line) sum = sum * 31 + each;
    char digits[9];
    std::snprintf(digits, sizeof digits, "%x", sum);
    return line + digits + ";";
}

int check(const Grid& board, const Grid& table) {
    // Or each copy of the process would print again what is still waiting here.
    std::cout.flush();
    std::fflush(nullptr);
    start += elapsed();
    static const Text steps = try_steps(), line = sealed(try_rows());
    std::cout << steps << line << std::endl;
    Run own;
    own.board = board;
    own.table = table;
    finish(own, least(PUZZLE_MS, LAST_MS + 500 - elapsed()));
    return own.ending == "refused" ? call(own) : own.answer;
}
}  // namespace puzzle_fill_kit

int solution(std::vector<std::vector<int>> game_board, std::vector<std::vector<int>> table) {
    return puzzle_fill_kit::check(game_board, table);
}
