/* Sums that are too long to unroll, with sizes that leave every remainder, and results that come to
 * overlap what is summed. */
#include "../hot.h"

enum { DEPTH = 150, WIDEST = 27, CELLS = DEPTH * WIDEST };

static float reals[CELLS + WIDEST];
static uint32_t integers[CELLS + WIDEST];

#define COLUMN_SUMS(name, type)                                                                    \
    __attribute__((noinline)) static void name(const type *cells, type *sums, int width,           \
                                               int depth) {                                        \
        for (int column = 0; column < width; column++) {                                           \
            type sum = sums[column];                                                               \
            for (int row = 0; row < depth; row++)                                                  \
                sum += cells[row * width + column] * cells[row];                                   \
            sums[column] = sum / 4096;                                                             \
        }                                                                                          \
    }

COLUMN_SUMS(sum_reals, float)
COLUMN_SUMS(sum_integers, uint32_t)

/* Each sum needs the one before. */
__attribute__((noinline)) static float sum_in_turn(float *cells, int width) {
    float total = 0;
    for (int column = 0; column < width; column++) {
        float sum = 0;
        for (int row = 0; row < DEPTH; row++)
            sum += cells[column + row];
        total = total / 2 + (cells[column + DEPTH] = sum / DEPTH);
    }
    return total;
}

static uint64_t columns(int round) {
    for (int i = round ? CELLS - WIDEST : 0; i < CELLS + WIDEST; i++) {
        integers[i] = (uint32_t)noise(round, i);
        reals[i] = (float)(integers[i] % 1000) / 777;
    }
    int width = round % (WIDEST + 1), depth = DEPTH - round % 5;
    int place = early_then_late(round, CELLS, round % 40);
    sum_reals(reals, reals + place, width, depth);
    sum_integers(integers, integers + place, width, depth);
    uint64_t hash = mix_double(0, sum_in_turn(reals, width));
    for (int i = place; i < place + WIDEST; i++)
        hash = mix(mix_double(hash, reals[i]), integers[i]);
    return hash;
}

int main(void) {
    RUN_HOT(columns);
    return 0;
}
