#include "jit/compiler/answering.h"

#include "jit/common/clock.h"
#include "jit/common/futex.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>

enum { IDLE_NS = 500 * NS_PER_MS };

static Exchange *exchange;
static const char *executable;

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

void answering_reply(const char *error) {
    static uint64_t reported_ns;
    snprintf(exchange->error, sizeof exchange->error, "%s", error ? error : "");
    exchange->peak_rss_kb = peak_rss_kb();
    exchange->cpu_ns = clock_thread_cpu_ns() - reported_ns;
    reported_ns += exchange->cpu_ns;
    exchange->has_answer = true;
    exchange->is_compilers_turn = false;
    futex_wake(syscall, &exchange->is_compilers_turn);
}

void answering_give_up(const char *reason) {
    answering_reply(reason);
    _Exit(0);
}

bool answering_await_request(void) {
    uint64_t until_ns = clock_now_ns() + IDLE_NS;
    while (!exchange->is_compilers_turn && clock_now_ns() < until_ns)
        futex_wait(syscall, &exchange->is_compilers_turn, false, IDLE_NS);
    return exchange->is_compilers_turn;
}

/* NULL unless standard input is the program, as it is not when `ld.so` has been told to run it. */
static const char *map_executable(const char *identity) {
    struct stat status;
    if (fstat(STDIN_FILENO, &status) != 0 ||
        (size_t)status.st_size <
            exchange->layout.identity.offset + exchange->layout.identity.length)
        return NULL;
    const char *file = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    if (file == MAP_FAILED && errno == ENOMEM)
        answering_give_up("it has no memory to read the program into; see `ulimit -v`");
    return file != MAP_FAILED && strcmp(file + exchange->layout.identity.offset, identity) == 0
               ? file
               : NULL;
}

Exchange *answering_start(int argc, char **argv) {
    if (argc < 4 || strcmp(argv[1], vm_version) != 0) {
        fputs("This is the VM's compiler. Programs that aotjit-cc has built start it.\n", stderr);
        _Exit(COMPILER_OF_OTHER_VERSION);
    }
    exchange = shmat((int)strtol(argv[2], NULL, 10), NULL, 0);
    if ((intptr_t)exchange == -1)
        _Exit(COMPILER_WITHOUT_EXCHANGE);
    if (chdir("/") != 0) /* the program may want to unmount its directory */
        answering_give_up("it cannot leave the program's directory");
    executable = exchange->source_offset ? (const char *)exchange + exchange->source_offset
                                         : map_executable(argv[3]);
    if (!executable)
        answering_give_up("it cannot read the program from /proc/self/exe");
    return exchange;
}

Image answering_image(void) {
    return layout_image(&exchange->layout, exchange->code_address, executable,
                        exchange_live_tables(exchange));
}
