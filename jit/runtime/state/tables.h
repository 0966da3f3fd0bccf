/* The running program's tables. With `reload` they are moved, as the VM starts, to where they have
 * room to grow. */
#pragma once

#include "jit/common/image.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments form declarations
#define DECLARE_TABLE(name, type, meaning)                                                         \
    extern type aotjit_built_##name[] __attribute__((visibility("hidden")));                       \
    extern type *aotjit_##name __attribute__((visibility("hidden")));                              \
    extern Word aotjit_##name##_length __attribute__((visibility("hidden")));
ALL_TABLES(DECLARE_TABLE)
#undef DECLARE_TABLE

/* Those of a rebuilt executable. */
typedef struct Tables {
#define TABLE_FIELD(name, type, meaning)                                                           \
    type *name;                                                                                    \
    Word name##_length;
    ALL_TABLES(TABLE_FIELD)
#undef TABLE_FIELD
} Tables;

/* The most elements that each can ever have. */
typedef struct Capacities {
#define CAPACITY_FIELD(name, ...) Word name;
    ALL_TABLES(CAPACITY_FIELD)
#undef CAPACITY_FIELD
} Capacities;
// NOLINTEND(bugprone-macro-parentheses)

extern Capacities tables_capacities;
/* How many functions the executable that was started has. */
extern Word tables_built_functions;

/* What a rebuilt executable's copy of the runtime needs in order to pass its calls on. */
typedef struct Guest {
    bool (*interpret)(Word function, Slot *frame); /* NULL in the program that was started */
    const Word *indexes;                           /* in the running tables, of its functions */
} Guest;

void tables_start(void);
