#include "jit/runtime/reload/room.h"

#include "jit/runtime/code/linker.h"
#include "jit/runtime/state/options.h"
#include "jit/runtime/system/memory.h"

#include <string.h>

/* Each table has room for so many times what it starts with, and so many bytes more. */
enum { GROWTH = 6, SPARE_BYTES = 8 << 20 };

static size_t whole_pages(size_t bytes) {
    return bytes + -bytes % memory_page_bytes();
}

void room_make(void) {
    if (aotjit_items_length != aotjit_symbols_length)
        options_refuse("reload", "this executable cannot be reloaded: " NOT_RELOADABLE);
    size_t bytes = 0;
#define ADD_ROOM(name, type, meaning)                                                              \
    tables_capacities.name = GROWTH * (aotjit_##name##_length + aotjit_symbols_length) +           \
                             (Word)(SPARE_BYTES / sizeof(type));                                   \
    bytes += whole_pages(tables_capacities.name * sizeof(type));
    ALL_TABLES(ADD_ROOM)
#undef ADD_ROOM
    /* Baseline code reaches the profile with 32 bits. */
    void *wanted = linker_place_near_program(bytes);
    char *room = memory_reserve(wanted, bytes);
    if (room != wanted)
        options_refuse("reload",
                       "there is no room for the tables; see `ulimit -v`, and leave out -no-pie");
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a type
#define MOVE_TABLE(name, type, meaning)                                                            \
    aotjit_##name =                                                                                \
        (type *)memcpy(room, (const void *)aotjit_##name, aotjit_##name##_length * sizeof(type));  \
    room += whole_pages(tables_capacities.name * sizeof(type));
    ALL_TABLES(MOVE_TABLE)
#undef MOVE_TABLE
}

/* Some tables gain an element for each symbol, or two, whatever their own length. */
bool room_is_left_for(const Tables *built) {
    bool has_room = true;
#define CHECK_ROOM(name, ...)                                                                      \
    has_room &= (uint64_t)aotjit_##name##_length + built->name##_length +                          \
                    2 * (uint64_t)built->symbols_length <                                          \
                tables_capacities.name;
    ALL_TABLES(CHECK_ROOM)
#undef CHECK_ROOM
    return has_room;
}
