/* Reads stored profiles, and merges their records. docs/image.md has the format. */
#pragma once

#include "jit/image/keys.h"
#include "jit/speculate/guess.h"

#include <glib.h>

typedef enum TallyKind { TALLY_COUNTS, TALLY_VALUES, TALLY_TARGETS, TALLY_KINDS } TallyKind;

typedef struct Seen {
    int64_t what;  /* an outcome, a value, or a target's index among the profile's functions */
    bool is_other; /* it stands for all that had no room */
    uint64_t count;
    RunSet runs; /* values are kept apart by run, so theirs is one */
} Seen;

/* What one node has done. Counts are in the order of their outcomes. */
typedef struct Tally {
    TallyKind kind;
    uint32_t node;
    LIST(Seen) seen;
} Tally;

typedef struct StoredFunction {
    const char *key;
    uint32_t index;
    LLVMValueRef function; /* NULL if the program has none with that key */
    uint64_t calls;
    uint64_t work; /* its calls and all its counts */
    RunSet runs;
    LIST(Tally) tallies;
    IndexMap tally_indexes;
} StoredFunction;

typedef struct StoredFile {
    const char *path;
    IndexList functions; /* those that ran */
    IndexMap has_function;
} StoredFile;

typedef struct Stored {
    Arena arena;
    LIST(StoredFile) files;
    LIST(StoredFunction *) functions;
    GHashTable *by_key, *run_numbers;
    uint64_t run_work[MOST_RUNS];
    bool was_optimised; /* as for prepare_module */
    GStrv complaints;   /* a line for each file that is stale, empty or another program's */
} Stored;

Stored *stored_new(void);
/* Fails if the file cannot be read, is damaged, or is of another version. */
bool stored_read(Stored *stored, const char *path, GError **error);
/* Finds each function's own, and fills in `complaints`. */
void stored_match(Stored *stored, const KeyedList *program);
void stored_free(Stored *stored);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stored, stored_free)
