/* Memory that is freed all at once, with lists and maps that live in it. The compiler
 * cannot use GLib, whose loading would count in every program's warm-up. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct Arena {
    struct Chunk *newest;
    size_t free_bytes;
} Arena;

/* Zeroed, and never NULL. */
void *arena_allocate(Arena *arena, size_t bytes) __attribute__((returns_nonnull));
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
void arena_clear(Arena *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_allocate(arena, sizeof(type) * (count)))

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression): types and declarations

/* A growing array; all zeros is an empty one. Growing moves the items. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

#define LIST_PUSH(arena, list, ...)                                                                \
    ((list).items = (__typeof__((list).items))list_make_room(                                      \
         arena, (void *)(list).items, (list).count, &(list).capacity, sizeof *(list).items),       \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

/* `item` points to each element in turn. The list must not grow meanwhile. */
#define LIST_EACH(item, list)                                                                      \
    for (__typeof__(*(list).items) *item = (list).items;                                           \
         item && item < (list).items + (list).count; item++)

// NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression)

void *list_make_room(Arena *arena, void *items, uint32_t count, uint32_t *capacity,
                     size_t item_bytes) __attribute__((returns_nonnull));

typedef LIST(uint32_t) IndexList;

/* From pointers to indexes; all zeros is an empty one. */
typedef struct IndexMap {
    struct IndexMapEntry *entries;
    uint32_t count, capacity;
} IndexMap;

void map_put(Arena *arena, IndexMap *map, const void *key, uint32_t index);
/* UINT32_MAX if absent. */
uint32_t map_get(const IndexMap *map, const void *key);
