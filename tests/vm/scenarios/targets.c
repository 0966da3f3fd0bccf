/* Calls through a table of pointers. Each argument is one phase, and lists the targets in the
 * table, one digit each: `targets 0 01` calls only `target_0`, then that and `target_1` in turn. */
#include "../hot.h"

typedef uint64_t Operation(uint64_t);

#define TARGET(n)                                                                                  \
    static uint64_t target_##n(uint64_t value) {                                                   \
        return value * (2 * (n) + 3) + 1;                                                          \
    }

TARGET(0)
TARGET(1)
TARGET(2)
TARGET(3)
TARGET(4)
TARGET(5)

static Operation *table[12];

static uint64_t apply_all(uint64_t value) {
    for (int i = 0; i < COUNT(table); i++)
        value = table[i](value);
    return value;
}

int main(int argc, char **argv) {
    Operation *const targets[] = {target_0, target_1, target_2, target_3, target_4, target_5};
    uint64_t hash = 0;
    for (int phase = 1; phase < argc; phase++) {
        for (int i = 0; i < COUNT(table); i++)
            table[i] = targets[argv[phase][i % strlen(argv[phase])] - '0'];
        for (int call = 0; call < ROUNDS; call++)
            hash = apply_all(hash);
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
