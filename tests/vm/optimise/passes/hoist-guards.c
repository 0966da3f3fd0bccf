#include "../subject.h"

enum { CELLS = 12 };

typedef struct Format {
    int divisor;
} Format;

/* The stores are checked to miss the divisor, until late on one of them does not. */
SUBJECT static void changed_behind_a_check(int *cells, const Format *format) {
    for (int i = 0; i < CELLS; i++)
        cells[i] = 1 + cells[i] / format->divisor;
}

/* The program might never load it, and late on there is nothing to load. */
SUBJECT static int refused_conditional_load(const int *cells, const Format *format, int least) {
    int sum = 0;
    for (int i = 0; i < CELLS; i++)
        if (cells[i] >= least)
            sum += cells[i] / format->divisor;
    return sum;
}

SUBJECT static void refused_stores_anywhere(int *const *places, const Format *format) {
    for (int i = 0; i < CELLS; i++)
        *places[i] = 1 + 100 / format->divisor;
}

SUBJECT static void set_divisor(Format *format, int divisor) {
    format->divisor = divisor;
}

SUBJECT static int refused_call_may_write(const Format *format, Format *other) {
    int sum = 0;
    for (int i = 0; i < CELLS; i++) {
        sum += 100 / format->divisor;
        set_divisor(other, 5);
    }
    return sum;
}

static uint64_t step(int round) {
    bool is_late = early_then_late(round, false, true);
    int cells[CELLS + 1], *places[CELLS];
    fill(cells, CELLS, round);
    Format *format = (Format *)&cells[is_late ? CELLS / 2 : CELLS], other;
    format->divisor = 3;
    changed_behind_a_check(cells, format);
    uint64_t hash = refused_conditional_load(cells, is_late ? NULL : format, is_late ? 1000 : 9);
    for (int i = 0; i < CELLS; i++)
        places[i] = &cells[i];
    format->divisor = 3;
    refused_stores_anywhere(places, format);
    format->divisor = 3;
    hash = mix(hash, refused_call_may_write(format, is_late ? format : &other));
    return mix(hash, digest(cells, CELLS));
}

int main(void) {
    RUN_HOT(step);
    return 0;
}
