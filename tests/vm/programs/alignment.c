/* Over-aligned locals, globals and arguments, at stack depths that vary. */
#include "../hot.h"

typedef struct {
    _Alignas(64) int value;
} Line;

static _Alignas(4096) char page[10];

static uintptr_t misalignment(const void *pointer, uintptr_t alignment) {
    const void *volatile hidden = pointer;
    return (uintptr_t)hidden % alignment;
}

/* On AArch64, gcc leaves an argument where its caller put it, which may be less aligned. */
#if defined(__aarch64__) && !defined(__clang__)
enum { ARGUMENT_ALIGNMENT = 1 };
#else
enum { ARGUMENT_ALIGNMENT = 64 };
#endif

static uint64_t nested(Line line, int depth) {
    char odd[3] = {1, 2, 3};
    _Alignas(128) char block[5] = {0};
    long double wide = depth;
    uint64_t hash = mix(misalignment(block, 128) + misalignment(odd, 1),
                        misalignment(&line, ARGUMENT_ALIGNMENT));
    hash = mix(hash, misalignment(&wide, _Alignof(long double)));
    return depth == 0 ? hash + line.value : mix(hash, nested(line, depth - 1));
}

static uint64_t aligned(int round) {
    return mix(nested((Line){round}, round % 3), misalignment(page, 4096));
}

static uint64_t sized_at_run_time(int round) {
    _Alignas(32) char block[round % 50 + 1];
    block[0] = 0;
    return misalignment(block, 32);
}

int main(void) {
    RUN_HOT(sized_at_run_time);
    RUN_HOT(aligned);
    return 0;
}
