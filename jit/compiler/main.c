/* The compiler's process: it answers one program's requests, and ends when they stop coming. */
#include "jit/common/clock.h"
#include "jit/common/exchange.h"
#include "jit/common/futex.h"
#include "jit/compiler/backend.h"
#include "jit/compiler/compile.h"

#include <errno.h>
#include <llvm-c/ErrorHandling.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>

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
    futex_wake(syscall, &exchange->is_compilers_turn);
}

/* After a failed compile, the next request starts a new process. */
static _Noreturn void give_up(const char *reason) {
    answer(reason);
    _Exit(0);
}

static bool await_request(void) {
    uint64_t until_ns = clock_now_ns() + IDLE_NS;
    while (!exchange->is_compilers_turn && clock_now_ns() < until_ns)
        futex_wait(syscall, &exchange->is_compilers_turn, false, IDLE_NS);
    return exchange->is_compilers_turn;
}

/* NULL unless standard input is the program, as it is not when `ld.so` has been told to run it. */
static const char *map_executable(const char *identity) {
    struct stat status;
    if (fstat(STDIN_FILENO, &status) != 0 ||
        (size_t)status.st_size < exchange->identity.offset + exchange->identity.length)
        return NULL;
    const char *file = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    if (file == MAP_FAILED && errno == ENOMEM)
        give_up("it has no memory to read the program into; see `ulimit -v`");
    return file != MAP_FAILED && strcmp(file + exchange->identity.offset, identity) == 0 ? file
                                                                                         : NULL;
}

static Image shared_image(const char *executable) {
    Image image = {.code = exchange->code_address};
    const char *start = executable;
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type
#define FIND_TABLE(name, type, meaning)                                                            \
    image.name = (type *)(start + exchange->name.offset);                                          \
    image.name##_length = exchange->name.length;
    SOURCE_TABLES(FIND_TABLE)
    start = (const char *)exchange;
    LIVE_TABLES(FIND_TABLE)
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
    if (argc < 4 || strcmp(argv[1], vm_version) != 0) {
        fputs("This is the VM's compiler. Programs that aotjit-cc has built start it.\n", stderr);
        return COMPILER_OF_OTHER_VERSION;
    }
    exchange = shmat((int)strtol(argv[2], NULL, 10), NULL, 0);
    if ((intptr_t)exchange == -1)
        return COMPILER_WITHOUT_EXCHANGE;
    if (chdir("/") != 0) /* the program may want to unmount its directory */
        give_up("it cannot leave the program's directory");
    deepen_stack();
    LLVMInstallFatalErrorHandler(give_up);
    const char *executable = map_executable(argv[3]);
    if (!executable)
        give_up("it cannot read the program from /proc/self/exe");
    const Image image = shared_image(executable);
    answer(backend_start());
    while (await_request())
        answer(compile(&image, &exchange->request, argv[4], &exchange->compiled));
    _Exit(0); /* LLVM's destructors would only take time */
}
