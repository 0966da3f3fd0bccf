#include "jit/ir/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 16 * 1024 };

typedef struct Chunk {
    struct Chunk *older;
    alignas(max_align_t) char bytes[];
} Chunk;

typedef struct IndexMapEntry {
    const void *key;
    uint32_t index;
} IndexMapEntry;

void *arena_allocate(Arena *arena, size_t bytes) {
    bytes = (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->newest || bytes > arena->free_bytes) {
        size_t capacity = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
        Chunk *chunk = malloc(sizeof *chunk + capacity);
        if (!chunk)
            abort(); /* as LLVM does, which needs far more */
        chunk->older = arena->newest;
        *arena = (Arena){chunk, capacity};
    }
    arena->free_bytes -= bytes;
    return memset(arena->newest->bytes + arena->free_bytes, 0, bytes);
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t bytes = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_allocate(arena, bytes);
    va_start(arguments, format);
    vsnprintf(text, bytes, format, arguments);
    va_end(arguments);
    return text;
}

void arena_clear(Arena *arena) {
    for (Chunk *chunk = arena->newest, *older; chunk; chunk = older) {
        older = chunk->older;
        free(chunk);
    }
    *arena = (Arena){0};
}

void *list_make_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                     size_t item_bytes) {
    if (count < *capacity)
        return items;
    *capacity = count ? 2 * count : 4;
    void *larger = arena_allocate(arena, *capacity * item_bytes);
    return count ? memcpy(larger, items, count * item_bytes) : larger;
}

static IndexMapEntry *find_entry(const IndexMap *map, const void *key) {
    uint64_t position = (uintptr_t)key * UINT64_C(0x9e3779b97f4a7c15) >> 32;
    for (;; position++) {
        IndexMapEntry *entry = &map->entries[position & (map->capacity - 1)];
        if (!entry->key || entry->key == key)
            return entry;
    }
}

void map_put(Arena *arena, IndexMap *map, const void *key, uint32_t index) {
    if (2 * map->count >= map->capacity) {
        IndexMap old = *map;
        map->capacity = old.capacity ? 4 * old.capacity : 32;
        map->entries = ARENA_NEW(arena, IndexMapEntry, map->capacity);
        for (uint32_t i = 0; i < old.capacity; i++)
            if (old.entries[i].key)
                *find_entry(map, old.entries[i].key) = old.entries[i];
    }
    IndexMapEntry *entry = find_entry(map, key);
    map->count += !entry->key;
    *entry = (IndexMapEntry){key, index};
}

uint32_t map_get(const IndexMap *map, const void *key) {
    const IndexMapEntry *entry = map->capacity ? find_entry(map, key) : NULL;
    return entry && entry->key ? entry->index : UINT32_MAX;
}
