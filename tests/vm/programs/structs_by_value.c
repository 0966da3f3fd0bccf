/* Structs in each class of the calling convention, as arguments and results. */
#include "../hot.h"

typedef struct {
    char a, b, c;
} Tiny;
typedef struct {
    float x, y, z;
} Floats;
typedef struct {
    double real;
    int whole;
} Mixed;
typedef struct {
    int64_t items[7];
} Large;

static Tiny rotate(Tiny t) {
    return (Tiny){t.b, t.c, t.a};
}

static Floats scale(Floats f, float by) {
    return (Floats){f.z * by, f.x * by, f.y * by};
}

static Mixed trade(Mixed m) {
    return (Mixed){m.whole, (int)m.real};
}

/* Changes its own copy, which the caller must not see. */
static Large accumulate(Large large, int count) {
    for (int i = 1; i < count; i++)
        large.items[i] += large.items[i - 1];
    return large;
}

static Large (*volatile accumulate_indirectly)(Large, int) = accumulate;

static uint64_t round_trips(int round) {
    Tiny tiny = rotate((Tiny){1, (char)(round & 63), 3});
    Floats floats = scale((Floats){1, 2, (float)round}, 0.5F);
    Mixed mixed = trade((Mixed){round * 1.5, -round});
    Large original = {{round, 1, 2, 3, 4, 5, 6}};
    Large sums = accumulate(original, early_then_late(round, 7, 5));
    sums = accumulate_indirectly(sums, 7);
    ldiv_t from_libc = ldiv(round, 7);
    uint64_t hash = mix(mix(original.items[4], sums.items[6]), from_libc.quot * 8 + from_libc.rem);
    return mix_double(mix(hash, tiny.a + tiny.c + mixed.whole), floats.x + floats.z + mixed.real);
}

int main(void) {
    RUN_HOT(round_trips);
    return 0;
}
