/* The memory that a program shares with its compiler, which is a process of its own: once a program
 * has had a second thread, glibc locks in malloc, in stdio and in every mutex for good.
 *
 * The program runs `compiler VERSION SEGMENT IDENTITY [DUMP_DIRECTORY] <EXECUTABLE`, where SEGMENT
 * is a System V id, so that the program needs no file descriptor. Then they take turns. */
#pragma once

#include "jit/common/compile.h"

enum { MOST_COMPILED_BYTES = 64 << 20, ERROR_BYTES = 512 };

/* The exit statuses of a compiler that cannot even answer. */
enum { COMPILER_OF_OTHER_VERSION = 2, COMPILER_WITHOUT_EXCHANGE = 3 };

/* Where one of the image's tables is. */
typedef struct SharedTable {
    size_t offset; /* in the executable, or for a live table from the start of the Exchange */
    Word length;
} SharedTable;

/* Followed by the live tables. */
typedef struct Exchange {
    /* A futex. While it is set, all that follows is the compiler's to write. */
    _Atomic uint32_t is_compilers_turn;

    const Word *code_address; /* in the program, for image_target_value */
#define SHARED_TABLE(name, type, meaning) SharedTable name;
    SOURCE_TABLES(SHARED_TABLE)
    LIVE_TABLES(SHARED_TABLE)
#undef SHARED_TABLE
    CompileRequest request;

    /* The first answer only says that the compiler has started. */
    bool has_answer;
    char error[ERROR_BYTES]; /* empty if all went well */
    uint64_t cpu_ns;         /* since the answer before */
    uint64_t peak_rss_kb;
    _Alignas(Slot) Compiled compiled;
    char rest_of_compiled[MOST_COMPILED_BYTES];
} Exchange;

/* A hash of the VM's sources and of LLVM's version. Both sides have a copy, and they must agree. */
extern const char vm_version[];
