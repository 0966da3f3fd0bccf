/* The memory that nests work on: a region for each buffer, with unmapped pages on both sides. */
#pragma once

#include "nest.h"

/* The first four are arrays. The rows lie in CELLS, and ROWS is the table of pointers to them. */
/* clang-format off */
#define EACH_BUFFER(BUFFER) \
    BUFFER(A) BUFFER(B) BUFFER(C) BUFFER(CELLS) BUFFER(ROWS) BUFFER(SHAPE) BUFFER(OPTIONAL) \
    BUFFER(CURRENT) BUFFER(WIDE)
/* clang-format on */
#define AS_ENUMERATOR(name) name,

typedef enum Buffer { EACH_BUFFER(AS_ENUMERATOR) BUFFERS, ARRAYS = ROWS } Buffer;

/* A multiple of every size of page. */
enum { REGION_BYTES = 128 << 10 };

/* The bytes from `low` up to `high`. */
typedef struct Span {
    long low, high;
} Span;

static inline bool span_is_empty(Span span) {
    return span.low >= span.high;
}

void span_include(Span *span, Span other);

/* Fills the regions with data of the nest's types. */
void memory_reset(const Nest *nest);

char *memory_region(Buffer buffer);

/* What the buffer's region holds between calls. */
const char *memory_original(Buffer buffer);

Element memory_element(Buffer buffer);

/* Adds the bytes to the span of their region in `used`. False if they are in none. */
bool memory_note(Span used[BUFFERS], const void *address, size_t size);

/* Hashes the bytes that a call used, and a few on each side, and restores them. */
uint64_t memory_collect(const Span used[BUFFERS]);
