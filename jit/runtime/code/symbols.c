#include "jit/runtime/code/symbols.h"

#include "jit/runtime/state/vm.h"
#include "jit/runtime/system/libraries.h"

#include <string.h>

typedef struct Symbol {
    const char *name;
    const void *address;
    bool is_table; /* `address` is that of a pointer to it */
} Symbol;

#define SYMBOL(name) {#name, (const void *)&(name), false}
#define TABLE(name) {#name, (const void *)&(name), true}
static const Symbol RUNTIME_SYMBOLS[] = {
    SYMBOL(aotjit_deoptimise), SYMBOL(aotjit_stress_passes),
    SYMBOL(aotjit_safepoint),  SYMBOL(aotjit_safepoint_requested),
    TABLE(aotjit_entries),     TABLE(aotjit_loop_states),
    TABLE(aotjit_versions),
};

static Word find_in_image(const char *name) {
    Word index = image_symbol_index(name);
    if (index != NO_INDEX)
        return index;
    for (index = tables_built_functions; index < aotjit_symbols_length; index++)
        if (strcmp(name, aotjit_strings + aotjit_symbol_names[index]) == 0)
            return index;
    return NO_INDEX;
}

bool symbols_resolve(const char *name, void **address) {
    Word index = find_in_image(name);
    if (index != NO_INDEX) {
        *address = aotjit_symbols[index]; /* NULL for a weak symbol that is absent */
        return true;
    }
    for (size_t i = 0; i < sizeof RUNTIME_SYMBOLS / sizeof *RUNTIME_SYMBOLS; i++) {
        if (strcmp(name, RUNTIME_SYMBOLS[i].name) == 0) {
            *address = RUNTIME_SYMBOLS[i].is_table ? *(void *const *)RUNTIME_SYMBOLS[i].address
                                                   : (void *)RUNTIME_SYMBOLS[i].address;
            return true;
        }
    }
    /* The optimiser brings in calls that the source never made, such as memset, sincos or __divti3.
     * They must not go to a function of that name in the program, which may be the caller. */
    *address = libraries_find(name);
    return *address != NULL;
}
