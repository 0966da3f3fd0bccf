#include "memory.h"

#include <err.h>
#include <sys/mman.h>

#include "random.h"

enum {
    /* So far that an index which is out of range does not land in another region. */
    REGION_SPACING = 4099 * REGION_BYTES,
    MARGIN_BYTES = 64,
    PATTERN_BYTES = 8 * 509,
};

static char *regions;
static _Alignas(8) char originals[BUFFERS][REGION_BYTES];
static Element elements[BUFFERS];

void span_include(Span *span, Span other) {
    if (span_is_empty(*span))
        *span = other;
    else if (!span_is_empty(other))
        *span = (Span){MIN(span->low, other.low), -MIN(-span->high, -other.high)};
}

char *memory_region(Buffer buffer) {
    return regions + (buffer + 1L) * REGION_SPACING;
}

const char *memory_original(Buffer buffer) {
    return originals[buffer];
}

Element memory_element(Buffer buffer) {
    return elements[buffer];
}

/* One mapping, so that a pointer which steps over the end of a region is still within an object. */
static void map_regions(void) {
    regions = mmap(NULL, (BUFFERS + 1L) * REGION_SPACING, PROT_NONE,
                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (regions == MAP_FAILED)
        err(2, "mmap");
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++)
        if (mprotect(memory_region(buffer), REGION_BYTES, PROT_READ | PROT_WRITE) != 0)
            err(2, "mprotect");
}

/* Reals use their whole mantissa, so that a sum in another order has another value. */
static void fill_element(char *place, Element element, bool is_small, Random *random) {
    uint64_t bits = random_bits(random);
    double real = (double)(int64_t)bits * 0x1p-62;
    if (element.is_real && element.size == sizeof(float))
        memcpy(place, &(float){(float)real}, sizeof(float));
    else if (element.is_real)
        memcpy(place, &real, sizeof real);
    else
        memcpy(place, &(uint64_t){is_small ? bits & 7 : bits}, element.size);
}

void memory_reset(const Nest *nest) {
    if (!regions)
        map_regions();
    Random random = random_from(nest->number, 1);
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++)
        elements[buffer] = (Element){buffer == WIDE || buffer == ROWS ? 8 : sizeof(int), false};
    for (Buffer buffer = 0; buffer < ARRAYS; buffer++) {
        char *data = originals[buffer];
        Element element = elements[buffer] = buffer == C ? nest->c_element : nest->element;
        for (int at = 0; at < PATTERN_BYTES; at += element.size)
            fill_element(data + at, element, nest->has_small_data, &random);
        for (int at = PATTERN_BYTES; at < REGION_BYTES; at += PATTERN_BYTES)
            memcpy(data + at, data, MIN(PATTERN_BYTES, REGION_BYTES - at));
        memcpy(memory_region(buffer), data, REGION_BYTES);
    }
}

bool memory_note(Span used[BUFFERS], const void *address, size_t size) {
    uintptr_t distance = (uintptr_t)address - (uintptr_t)memory_region(0);
    uintptr_t buffer = distance / REGION_SPACING, low = distance % REGION_SPACING;
    if (buffer >= BUFFERS || low + size > REGION_BYTES)
        return false;
    span_include(&used[buffer], (Span){(long)low, (long)(low + size)});
    return true;
}

static uint64_t hash_word(const char *place, Element element) {
    union {
        uint64_t bits;
        double real;
        float halves[2];
    } word;
    memcpy(&word, place, sizeof word);
    if (!element.is_real)
        return word.bits;
    if (element.size == sizeof(double))
        return real_bits(word.real);
    return mix(real_bits(word.halves[0]), 0) + real_bits(word.halves[1]);
}

uint64_t memory_collect(const Span used[BUFFERS]) {
    uint64_t hash = 0;
    for (Buffer buffer = 0; buffer < BUFFERS; buffer++) {
        if (span_is_empty(used[buffer]))
            continue;
        char *region = memory_region(buffer);
        long low = (used[buffer].low - MIN(used[buffer].low, MARGIN_BYTES)) & -8;
        long high = MIN(used[buffer].high + MARGIN_BYTES, REGION_BYTES) & -8;
        for (long at = low; at < high; at += 8)
            hash = mix(hash, hash_word(region + at, elements[buffer]));
        memcpy(region + low, originals[buffer] + low, high - low);
    }
    return hash;
}
