/* The compiler's process: it answers one program's requests, and ends when they stop coming. */
#include "jit/common/clock.h"
#include "jit/common/exchange.h"
#include "jit/common/futex.h"
#include "jit/compiler/backend.h"
#include "jit/compiler/compile.h"

#include <llvm-c/ErrorHandling.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/shm.h>

enum {
    IDLE_NS = 500 * NS_PER_MS,
    STACK_BYTES = 64 << 20, /* LLVM recurses deeply on large functions */
};

static Exchange *exchange;

/* getrusage would count the memory of the program that started this one. */
static uint64_t peak_rss_kb(void) {
    static const char key[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    uint64_t peak_kb = 0;
    for (char line[256]; !peak_kb && fgets(line, sizeof line, status);)
        if (strncmp(line, key, strlen(key)) == 0)
            peak_kb = strtoull(line + strlen(key), NULL, 10);
    fclose(status);
    return peak_kb;
}

static void answer(const char *error) {
    static uint64_t reported_ns;
    snprintf(exchange->error, sizeof exchange->error, "%s", error ? error : "");
    exchange->peak_rss_kb = peak_rss_kb();
    exchange->cpu_ns = clock_thread_cpu_ns() - reported_ns;
    reported_ns += exchange->cpu_ns;
    exchange->has_answer = true;
    exchange->is_compilers_turn = false;
    futex_wake(&exchange->is_compilers_turn);
}

/* LLVM cannot go on, so the next request starts a new process. */
static void handle_fatal_error(const char *reason) {
    answer(reason);
    _Exit(0);
}

static bool await_request(void) {
    uint64_t until_ns = clock_now_ns() + IDLE_NS;
    while (!exchange->is_compilers_turn && clock_now_ns() < until_ns)
        futex_wait(&exchange->is_compilers_turn, false, IDLE_NS);
    return exchange->is_compilers_turn;
}

static Image shared_image(void) {
    Image image = {.code = exchange->code_address};
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type
#define FIND_TABLE(name, type, meaning)                                                            \
    image.name = (type *)((char *)exchange + exchange->name.offset);                               \
    image.name##_length = exchange->name.length;
    SOURCE_TABLES(FIND_TABLE)
    PROFILE_TABLES(FIND_TABLE)
#undef FIND_TABLE
    return image;
}

static void deepen_stack(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = limit.rlim_max < STACK_BYTES ? limit.rlim_max : STACK_BYTES;
    setrlimit(RLIMIT_STACK, &limit);
}

int main(int argc, char **argv) {
    if (argc < 3 || strcmp(argv[1], vm_version) != 0) {
        fputs("This is the VM's compiler. Programs that aotjit-cc has built start it.\n", stderr);
        return 2;
    }
    exchange = shmat((int)strtol(argv[2], NULL, 10), NULL, 0);
    if ((intptr_t)exchange == -1)
        return 1;
    deepen_stack();
    LLVMInstallFatalErrorHandler(handle_fatal_error);
    const Image image = shared_image();
    answer(backend_start());
    while (await_request())
        answer(compile(&image, &exchange->request, argv[3], &exchange->compiled));
    _Exit(0); /* LLVM's destructors would only take time */
}
