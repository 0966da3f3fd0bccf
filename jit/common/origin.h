/* Where a guess comes from in the source, and its id, such as `branch-12`, which is the same in
 * every process of one executable. */
#pragma once

#include "jit/common/exits.h"
#include "jit/common/quote.h"

/* Its index in `line_runs`. */
Word origin_run_of(const Image *image, Word place);

typedef struct Origin {
    char json[QUOTED_BYTES + 96];
} Origin;

/* JSON members, each after a comma: `guess`, and if they are known `file` and `line`. */
Origin origin_of(const Image *image, Blame guess);

/* What `no-guess=` names: one guess, or with EXIT_PLANNED a value, wherever it is seen. */
typedef struct NoGuess {
    uint64_t reason; /* an ExitReason */
    int64_t number;
} NoGuess;

enum { MOST_REFUSALS = 16 };

typedef struct NoGuesses {
    uint64_t count;
    NoGuess items[MOST_REFUSALS];
} NoGuesses;

bool origin_parse_refusal(const char *text, NoGuess *refusal);
