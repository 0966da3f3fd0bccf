/* Each function stores through one name of an object and reads through another. gcc is right about
 * these only without optimisation. Link with --defsym=by_linker=plain and --wrap=wrapped. */
#include "../../hot.h"

int plain, array[4];
static int hidden = 1;
extern int by_alias __attribute__((alias("plain")));
extern int by_weak_alias __attribute__((weak, alias("plain")));
extern int whole_array[4] __attribute__((alias("array")));
extern int by_label __asm__("plain");
extern int by_linker, by_assembly, array_end[];
__asm__(".globl by_assembly, array_end\n.set by_assembly, plain\n.set array_end, array + 16");
extern char **environ, **__environ;
__attribute__((section("slots"))) int in_section;
extern int __start_slots[];
static int *const table[] = {&by_assembly};

#define TWO_NAMES(name, one, other)                                                                \
    static uint64_t name(int round) {                                                              \
        (one) = round;                                                                             \
        (other) += 1;                                                                              \
        return (uint64_t)(one);                                                                    \
    }

TWO_NAMES(alias, plain, by_alias)
TWO_NAMES(weak_alias, by_weak_alias, plain)
TWO_NAMES(element, array[2], whole_array[2])
TWO_NAMES(label, plain, by_label)
TWO_NAMES(linker, plain, by_linker)
TWO_NAMES(assembly, by_assembly, plain)
TWO_NAMES(offset, array[3], array_end[-1])
TWO_NAMES(section, in_section, __start_slots[0])
TWO_NAMES(constant_table, plain, *table[opaque(0) & 0])
TWO_NAMES(chosen, plain, *(round % 2 ? &by_linker : &hidden))

static uint64_t library(int round) {
    char **saved = environ, *empty[] = {NULL};
    environ = empty;
    __environ = round % 2 ? saved : NULL;
    bool is_empty = environ == empty;
    environ = saved;
    return is_empty;
}

static bool same(const void *a, const void *b) {
    return a == b;
}

static uint64_t addresses(int round) {
    return (uint64_t)round + same(&plain, &by_alias) + 2 * same(&environ, &__environ) +
           4 * same(&plain, &by_linker);
}

int wrapped(int value), __real_wrapped(int value);

int __wrap_wrapped(int value) {
    return __real_wrapped(value) + 1000;
}

static uint64_t wrapping(int round) {
    return (uint64_t)wrapped(round);
}

int main(void) {
    RUN_HOT(alias);
    RUN_HOT(weak_alias);
    RUN_HOT(element);
    RUN_HOT(label);
    RUN_HOT(linker);
    RUN_HOT(assembly);
    RUN_HOT(offset);
    RUN_HOT(section);
    RUN_HOT(constant_table);
    RUN_HOT(chosen);
    RUN_HOT(library);
    RUN_HOT(addresses);
    RUN_HOT(wrapping);
    return 0;
}
