/* A load that would fault, in a loop that a call leaves first. No guard may make that load early.
 */
#include "../hot.h"

typedef struct {
    int length;
} Shape;

static void stop(void) {
    puts("stopped");
    exit(3);
}

/* Through a pointer, so that no compiler knows that it does not return. */
static void (*volatile give_up)(void) = stop;

__attribute__((noinline)) static uint64_t walk(const int *valid, const Shape *shape) {
    uint64_t hash = 0;
    for (int item = 0; item < 8; item++) {
        if (!valid[item])
            give_up();
        for (int i = 0; i < shape->length; i++)
            hash = mix(hash, (uint64_t)i);
    }
    return hash;
}

static uint64_t walks(int round) {
    int is_valid = early_then_late(round, 1, 0);
    int valid[8] = {is_valid, 1, 1, 1, 1, 1, 1, 1};
    Shape shape = {opaque(3)};
    return walk(valid, is_valid ? &shape : NULL);
}

int main(void) {
    RUN_HOT(walks);
    return 0;
}
