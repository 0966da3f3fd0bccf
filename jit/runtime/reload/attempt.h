/* One attempt to take a rebuilt executable. It is loaded, compared with the running program, and
 * its changes are added to the tables. None of that shows until reload.c switches over. */
#pragma once

#include "jit/runtime/state/linked_code.h"
#include "jit/runtime/state/tables.h"

enum { REASON_BYTES = 512, MOST_SCRATCH_PIECES = 16 };

typedef enum Fate {
    FATE_SAME,
    FATE_NEW, /* also a constant that takes the place of a changed one */
    FATE_CHANGED,
    FATE_KEEPS_VALUE, /* a variable whose initialiser has changed */
} Fate;

/* What becomes of one symbol of the rebuilt executable. */
typedef struct Match {
    Word namesake; /* in the running program, or NO_INDEX */
    Word identity; /* the index by which code refers to it */
    Word index;    /* of its new code, if it has any; else the same */
    Fate fate;
} Match;

typedef struct Attempt {
    /* The rebuilt executable, as loaded. */
    LinkedCode image;
    Tables tables;
    Guest *guest;

    Match *matches; /* one for each of its symbols */
    bool *is_fixture_new;

    uint64_t stamp;     /* of the file as it was read */
    bool is_unfinished; /* the file may be in the middle of being written */
    char reason[REASON_BYTES];
    struct {
        void *start;
        size_t bytes;
    } scratch[MOST_SCRATCH_PIECES];
    unsigned scratch_count;
} Attempt;

/* attempt.c */

/* Notes the reason, and returns false. */
bool attempt_refuse(Attempt *attempt, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Zeros that last until attempt_clear. NULL, with the reason, if there is no memory. */
void *attempt_allocate(Attempt *attempt, size_t count, size_t item_bytes);
void attempt_clear(Attempt *attempt);

static inline const char *attempt_name(const Attempt *attempt, Word symbol) {
    return attempt->tables.strings + attempt->tables.items[symbol].name;
}

static inline bool attempt_holds(const Attempt *attempt, const void *address) {
    return (uintptr_t)address - (uintptr_t)attempt->image.mapping < attempt->image.mapping_bytes;
}

/* load.c: changes when the file does; 0 if there is none. `path` may be empty, as for fstatat. */
uint64_t load_stamp(int descriptor, const char *path);

/* Each of these steps returns false, with the reason, if the attempt must end. */

/* load.c */
bool load_executable(Attempt *attempt, const char *path);

/* compare.c: fills in each match's namesake and fate. */
bool compare_programs(Attempt *attempt);

/* append.c: for the holder of the lock. Fills in the rest of each match. */
bool append_changes(Attempt *attempt);
/* Makes the first program's functions ready to be replaced. */
void append_adopt_program(void);
