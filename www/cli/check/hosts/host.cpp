// Calls a C++ solution for one request, and exits. host-process.js describes the protocol.
// It is compiled apart from the solution, so that neither sees the other's names. A solution's global
// can still replace a C function at link time, so this avoids the likely ones (`read`, `dup`, `time`).

#include <chrono>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#ifdef _WIN32
#include <io.h>
#define copy_of(file) _dup(file)
#else
#include <fcntl.h>
#include <sys/resource.h>
#define copy_of(file) fcntl(file, F_DUPFD, 3)
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

#include "bridge.h"

puzzle_fill_cells puzzle_fill_board, puzzle_fill_table;
void puzzle_fill_entry();

static char mark[64], request[8192];
static FILE* replies;
static std::chrono::steady_clock::time_point start;

static void reply(const char* fields) {
    fprintf(replies, "%s{%s}\n", mark, fields);
    fflush(replies);
}

// Destructors are skipped: the answer is in, and the judge would not wait for them either.
[[noreturn]] static void finish(const char* fields) {
    std::cout.flush();
    fflush(stdout);
    reply(fields);
    _Exit(0);
}

static void answer_with(long long value, const char* is_float) {
    int answer = value > INT_MAX ? INT_MAX : value < -INT_MAX ? -INT_MAX : value;
    int micros = (std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1);
    char fields[96];
    snprintf(fields, sizeof fields, R"("kind":"answer","value":%d,"float":%s,"ms":%de-3)", answer, is_float, micros);
    finish(fields);
}

void puzzle_fill_answer(long long value) { answer_with(value, "false"); }

void puzzle_fill_float(double value) {
    if (value > -1e18 && value < 1e18 && value == (long long)value) answer_with(value, "true");
    char fields[96];
    snprintf(fields, sizeof fields, R"("kind":"odd","detail":"%g")", value);
    finish(fields);
}

void puzzle_fill_not_an_integer() {
    finish(R"("kind":"cannot-run","code":"not-an-integer","detail":"a value of another type")");
}

#ifdef __GLIBC__
// Reports where the crash was. The addresses become a line of the solution later.
static void on_crash(int number) {
    const char* name = number == SIGSEGV ? "SEGV" : number == SIGBUS ? "BUS" : number == SIGFPE ? "FPE"
                     : number == SIGILL ? "ILL" : number == SIGTRAP ? "TRAP" : "ABRT";
    static void* frames[40];
    static char fields[1024];
    int count = backtrace(frames, 40);
    int at = sprintf(fields, R"("kind":"ended","signal":"SIG%s","frames":[)", name);
    // Frame 2 is the faulting instruction. Later ones are return addresses, one past their call.
    for (int i = 2; i < count; i++) at += sprintf(fields + at, "%s\"%p\"", i > 2 ? "," : "", (char*)frames[i] - (i > 2));
    strcpy(fields + at, "]");
    finish(fields);
}

static void catch_crashes() {
    // The first backtrace loads a library, which a damaged heap would not survive.
    void* first;
    backtrace(&first, 1);
    // The handler needs a stack of its own, for when recursion has used up the other.
    static char spare[1 << 17];
    stack_t stack = {spare, 0, sizeof spare};
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(number, &action, nullptr);
}
#else
static void catch_crashes() {}
#endif

static puzzle_fill_cells read_grid(const char* text) { return {(int)strcspn(text, ","), text}; }

// Runs before the solution's globals are built, since building them can crash or print too.
__attribute__((constructor(101))) static void set_up() {
    snprintf(mark, sizeof mark, "%s", getenv("PUZZLE_FILL_MARK"));
    // A private copy, which outlives a `freopen` or `fclose` of stdout.
    replies = fdopen(copy_of(1), "wb");
    setvbuf(stdout, nullptr, _IOLBF, 4096);
    catch_crashes();
    reply(R"("kind":"ready")");
    if (!fgets(request, sizeof request, stdin)) _Exit(0);
    const char* board = strchr(request, ' ') + 1;
    puzzle_fill_board = read_grid(board);
    puzzle_fill_table = read_grid(strchr(board, ' ') + 1);
#ifdef _WIN32
    freopen("NUL", "r", stdin);
#else
    if (!freopen("/dev/null", "r", stdin)) _Exit(1);
    rlimit no_core_file = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core_file);
    // The command stops an endless loop. This limit is for when the command itself was killed.
    rlim_t seconds = atoll(request) / 1000 + 5;
    rlimit processor = {seconds, seconds};
    setrlimit(RLIMIT_CPU, &processor);
#endif
}

int main() {
    start = std::chrono::steady_clock::now();
    puzzle_fill_entry();
}
