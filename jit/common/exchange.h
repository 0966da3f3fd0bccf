/* The memory that a program shares with its compiler, which is a process of its own: once a program
 * has had a second thread, glibc locks in malloc, in stdio and in every mutex for good.
 *
 * The program runs `compiler VERSION SEGMENT IDENTITY [DUMP_DIRECTORY] <EXECUTABLE`, where SEGMENT
 * is a System V id, so that the program needs no file descriptor. Then they take turns.
 *
 * With `server=`, it runs `compiler-relay` in the same way, with the socket as the last argument.
 * The server then takes the program's part towards a compiler of its own. */
#pragma once

#include "jit/common/cpu.h"
#include "jit/common/layout.h"

enum { MOST_COMPILED_BYTES = 64 << 20, ERROR_BYTES = 512 };

/* Its environment. LLVM frees small blocks by the thousand, and wants them back at once. */
#define COMPILER_TUNABLES "GLIBC_TUNABLES=glibc.malloc.tcache_count=4000"

/* The exit statuses of a compiler that cannot even answer. */
enum { COMPILER_OF_OTHER_VERSION = 2, COMPILER_WITHOUT_EXCHANGE = 3 };

/* Followed by the live tables. */
typedef struct Exchange {
    /* A futex. While it is set, all that follows is the compiler's to write. */
    _Atomic uint32_t is_compilers_turn;

    const Word *code_address; /* in the program, for image_target_value */
    Layout layout;
    size_t source_offset; /* with `reload`, of the source tables from the Exchange's start; or 0 */
    uint64_t key;         /* for a relay: the same in all processes that can share code */
    Cpu cpu;              /* with no name, the compiler's own */
    CompileRequest request;

    /* The first answer only says that the compiler has started. */
    bool has_answer;
    char error[ERROR_BYTES]; /* empty if all went well */
    uint64_t cpu_ns;         /* since the answer before */
    uint64_t peak_rss_kb;
    bool has_lost_server; /* `error` then says how, and nothing of the function */
    bool is_cached;       /* the server had the code already */
    size_t records_bytes; /* a server may answer with several, and for other units */
    _Alignas(Slot) Compiled compiled;
    char rest_of_compiled[MOST_COMPILED_BYTES];
} Exchange;

static inline char *exchange_live_tables(Exchange *exchange) {
    return (char *)(exchange + 1);
}

/* A hash of the VM's sources and of LLVM's version. Both sides have a copy, and they must agree. */
extern const char vm_version[];
