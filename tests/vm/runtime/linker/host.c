/* Calls linked.c's entry: as the VM links it from standard input, or as the system's linker has. */
#include "jit/runtime/code/linker.h"
#include "jit/runtime/code/symbols.h"

#include <stdio.h>
#include <string.h>

typedef int Entry(int value);

Entry system_entry __asm__("aotjit.entry.linked") __attribute__((weak));

int host_counter = 4;

int host_twice(int value) {
    return 2 * value;
}

bool symbols_resolve(const char *name, void **address) {
    *address = strcmp(name, "printf") == 0         ? (void *)printf
               : strcmp(name, "host_twice") == 0   ? (void *)host_twice
               : strcmp(name, "host_counter") == 0 ? (void *)&host_counter
                                                   : NULL;
    return *address || strcmp(name, "host_absent") == 0;
}

int main(void) {
    static _Alignas(16) char object[1 << 16];
    LinkedCode code = {.entry = (void *)system_entry};
    /* More than once, since each copy starts elsewhere in its page. */
    for (int copies = fread(object, 1, sizeof object, stdin) ? 5 : 0; copies > 0; copies--) {
        const char *error = linker_link(object, &code);
        if (error)
            return puts(error), 1;
    }
    for (int value = 0; value < 3; value++)
        ((Entry *)code.entry)(value);
    return 0;
}
