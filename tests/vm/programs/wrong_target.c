/* Call targets change: to another function, to one in libc, to null, and by the callee's own hand.
 */
#include "../hot.h"

typedef int Operation(int);
typedef struct {
    Operation *operation;
} Object;

static Operation *global_operation;

static int twice(int value) {
    return value * 2 % 1001;
}

static int negate(int value) {
    return -value;
}

static int hand_over(int value) {
    if (value == ROUNDS - 100)
        global_operation = negate;
    return value + 1;
}

static Operation *const operations[] = {twice, negate, abs, NULL};

static uint64_t apply(Operation *argument, const Object *object, int value) {
    uint64_t hash = 0;
    for (int i = 0; i < 4; i++) {
        hash = mix(hash, argument(value - i));
        if (object->operation)
            hash = mix(hash, object->operation(-value));
        hash = mix(hash, global_operation(value + i));
    }
    return hash;
}

static uint64_t targets(int round) {
    Object object = {operations[early_then_late(round - 300, round % 2, round % 4)]};
    global_operation = hand_over;
    return apply(operations[early_then_late(round, 0, 2)], &object, round);
}

int main(void) {
    RUN_HOT(targets);
    return 0;
}
