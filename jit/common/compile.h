/* What the runtime asks of the compiler, and what it gets back. */
#pragma once

#include "jit/common/origin.h"
#include "jit/common/passes.h"

#include <stddef.h>

/* Numbered as HotSpot's are. The last two come from LLVM, and their code does not count. */
typedef enum Level {
    LEVEL_INTERPRETED = 0,
    LEVEL_BASELINE = 3,
    LEVEL_QUICK = 1,
    LEVEL_OPTIMISED = 4,
} Level;

typedef enum Polls { POLLS_NONE, POLLS_UNCOUNTED, POLLS_ALL } Polls;

/* The largest callee, in instructions, that is inlined where it is hot. */
enum { HOT_INLINE_LIMIT = 500 };

typedef struct CompileRequest {
    Word function;
    Word loop; /* for OSR code, the loop that it stands in for; else NO_INDEX */
    Level level;
    Polls polls;
    bool is_stopgap; /* quick code that level 4 will replace */
    bool is_narrow;  /* much else is waiting */
    bool has_profile;
    bool inline_calls;
    bool speculate;
    bool drop_branches;
    bool stress;
    bool verify_each;
    bool wants_lines;
    PassSet disabled_passes;
    /* If not 0, a call must have been made this often for more than a tiny callee to be inlined. */
    uint32_t hot_call_count;
    NoGuesses refusals;
    uint32_t id;
    /* For a server: the serial of the code that this unit last had, and the highest of all. */
    uint64_t last_serial, highest_serial;
} CompileRequest;

/* The line of generated code from an offset on. */
typedef struct CodeLine {
    uint32_t offset;
    SourceLine at;
} CodeLine;

/* The outcome of a compile, which is also a record of the disk cache. It is followed by the inlined
 * functions, by its lines, by JSON members for the event log, and by a relocatable ELF object that
 * is fit for any process of this program on this CPU. */
typedef struct Compiled {
    uint64_t serial; /* a server numbers its code in order; else 0 */
    Word function;
    Word loop;
    Level level;
    uint32_t is_narrow; /* as its request was */
    uint32_t inlined_count;
    uint32_t line_count;
    uint32_t details_bytes;
    uint32_t object_bytes;
} Compiled;

/* The object's symbol for the compiled function starts with this. */
#define COMPILED_ENTRY "aotjit.entry."

static inline size_t padded_to_slot(size_t bytes) {
    return (bytes + sizeof(Slot) - 1) / sizeof(Slot) * sizeof(Slot);
}

static inline Word *compiled_inlined(const Compiled *compiled) {
    return (Word *)(compiled + 1);
}

static inline CodeLine *compiled_lines(const Compiled *compiled) {
    return (CodeLine *)(compiled_inlined(compiled) + compiled->inlined_count);
}

static inline char *compiled_details(const Compiled *compiled) {
    return (char *)(compiled_lines(compiled) + compiled->line_count);
}

static inline size_t compiled_bytes_before_object(const Compiled *compiled) {
    return padded_to_slot(sizeof *compiled + compiled->inlined_count * sizeof(Word) +
                          compiled->line_count * sizeof(CodeLine) + compiled->details_bytes);
}

static inline char *compiled_object(const Compiled *compiled) {
    return (char *)compiled + compiled_bytes_before_object(compiled);
}

static inline size_t compiled_bytes(const Compiled *compiled) {
    return compiled_bytes_before_object(compiled) + padded_to_slot(compiled->object_bytes);
}
