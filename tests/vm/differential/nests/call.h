/* One call of a nest: its values, where its buffers lie, and what the reference makes of it. */
#pragma once

#include "memory.h"

#define AS_VALUE_INDEX(name, type, kind) VALUE_##name,
enum { EACH_VALUE(AS_VALUE_INDEX) VALUE_COUNT };

/* Each place that a nest can read a value from has its own copy. */
typedef enum Source {
    IN_SHAPE,
    IN_OPTIONAL,
    IN_CURRENT,
    IN_WIDE,
    IN_STATE,
    IN_GLOBALS,
    IN_ARGUMENTS,
    SOURCES
} Source;

/* About the bytes of a buffer that the call uses, which a trial run of the reference finds. */
typedef enum Position {
    APART,
    ENDS_AT_PAGE, /* A buffer that is not used at all is null, or within unmapped memory. */
    STARTS_AT_PAGE,
    ENDS_IN_HOST, /* by `distance` elements; with 0 the two touch */
    STARTS_IN_HOST,
    BESIDE_HOST, /* its pointer is the host's, plus `distance` elements */
} Position;

typedef struct Placement {
    Position position;
    Buffer host;
    int distance;
} Placement;

typedef struct Outcome {
    uint64_t result, memory, state;
    int error;
} Outcome;

typedef struct Call {
    int64_t values[SOURCES][VALUE_COUNT];
    Placement placements[BUFFERS];
    int data_offset;  /* in words; gives other data and another alignment */
    int target_value; /* `target` points at this value in `target_source`; -1 for `spare` */
    Source target_source;
    int stray_row; /* points into a; -1 for none */

    /* call_plan fills in the rest. */
    char *pointers[BUFFERS];
    Span extents[BUFFERS]; /* from the pointer */
    Span used[BUFFERS];    /* from the start of the region */
    int laps;
    Outcome expected;
} Call;

/* Lays the buffers out and runs the reference. False if the call is undefined, or too long. */
bool call_plan(Call *call, const Nest *reference);

/* Makes a planned call. If it differs from the reference's, prints it and ends the process. */
void call_check(const Call *call, const Nest *tested);

/* Catches the reference's traps, and prints the call in which the VM crashes or hangs. */
void call_catch_signals(void);
