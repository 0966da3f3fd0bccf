/* LLVM's passes skip a function marked optnone, also those that the VM's own passes rely on. */
#include "../hot.h"

static int weights[12];
static int heavy_rows;

__attribute__((noinline)) static void note_heavy_row(void) {
    heavy_rows += opaque(1);
}

static long weigh(const int *width, int rows) {
    long total = 0;
    int row = 0;
    do {
        if (weights[row] > 50)
            note_heavy_row();
        for (int column = 0; column < *width; column++)
            total += weights[column];
    } while (++row < rows);
    return total;
}

/* The loops are inlined into it, and get a version for each width. */
__attribute__((optnone, noinline)) static long caller(const int *width, int rows) {
    return weigh(width, rows);
}

/* The loops are its own. */
__attribute__((optnone, noinline)) static void convolve(long *out, const int *in, int count,
                                                        int taps) {
    for (int i = 0; i < count; i++) {
        long sum = 0;
        for (int tap = 0; tap < taps; tap++)
            sum += (long)in[i + tap] * in[tap];
        out[i] = sum;
    }
}

static uint64_t inlined_into(int round) {
    weights[round % COUNT(weights)] = (int)(noise(round, 0) % 100);
    int width = opaque(round % 2 ? 3 : 7);
    return caller(&width, 2 + round % 9);
}

static uint64_t own_loops(int round) {
    long out[8] = {0};
    weights[round % COUNT(weights)] = round;
    convolve(out, weights, 1 + round % 8, early_then_late(round, 4, 3));
    return mix(out[0], out[round % 8]);
}

int main(void) {
    RUN_HOT(inlined_into);
    RUN_HOT(own_loops);
    printf("%d heavy rows\n", heavy_rows);
    return 0;
}
