/* One guess of each kind. A comment marks each line that the log must name. */
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__((noinline))

enum { SIDE = 24, CELLS = SIDE * SIDE };

typedef struct {
    unsigned divisor;
    struct {
        int unused, shift;
    } window;
    long (*finish)(long);
} Format;

unsigned modulus;
static unsigned cells[CELLS], copy[CELLS];

static long twice(long value) {
    return 2 * value;
}

APART static long scale(const Format *format, const unsigned *values) {
    long sum = 0;
    for (int i = 0; i < CELLS; i++) {
        sum += values[i] / format->divisor;       /* first */
        sum += values[i] >> format->window.shift; /* nested */
        sum += values[i] % modulus;               /* global */
    }
    return format[0].finish(sum); /* call */
}

APART static long last_digit(long number, long base) { /* parameter */
    return number % base;
}

APART static void transpose(unsigned *to, const unsigned *from) {
    for (int row = 0; row < SIDE; row++) /* rows */
        for (int column = 0; column < SIDE; column++)
            to[row * SIDE + column] = from[column * SIDE + row] + 1;
}

int main(int argc, char **argv) {
    static volatile int one = 1;
    const long rounds = 1000 * (argc > 1 ? strtol(argv[1], NULL, 10) : 1);
    const Format format = {7 * (unsigned)one, {0, 3 * one}, twice};
    modulus = 13 * (unsigned)one;
    long total = 0;
    for (long round = 0; round < rounds; round++) {
        transpose(round % 2 ? cells : copy, round % 2 ? copy : cells);
        total += scale(&format, cells) + last_digit(round, round < rounds - 1 ? 10 : 16);
    }
    printf("%ld\n", total);
}
