/* A bound with two usual values is read through a pointer that an inner loop sets first. Late on,
 * the pointer is null or stale until then, so the bound cannot be read in front of the nest. */
#include "../hot.h"

typedef struct Format {
    int width;
} Format;

typedef struct Printer {
    const Format *format;
} Printer;

static const Format FORMATS[] = {{3}, {6}};
static int columns[8];

__attribute__((noinline)) static long print_lines(Printer *printer, const Format *const *changes,
                                                  int lines) {
    long total = 0;
    for (int line = 0; line < lines; line++) {
        for (const Format *const *change = changes;; change++) {
            if (*change == NULL)
                break;
            printer->format = *change;
        }
        int width = printer->format->width;
        for (int column = 0; column < width; column++)
            total += columns[column];
    }
    return total;
}

static uint64_t from_null(int round) {
    const Format *changes[] = {&FORMATS[round % 2], NULL};
    Printer printer = {early_then_late(round, 1, 0) ? changes[0] : NULL};
    columns[round % COUNT(columns)] = round;
    return print_lines(&printer, changes, 2 + round % 7);
}

__attribute__((noinline)) static long shift_lines(Printer *printer, const Format *next, int laps,
                                                  int lines) {
    long total = 0;
    for (int line = 0; line < lines; line++) {
        for (int lap = 0;; lap++) {
            if (lap == laps)
                break;
            printer->format = next;
        }
        total += (long)line << printer->format->width;
    }
    return total;
}

static uint64_t from_stale(int round) {
    Printer printer = {&FORMATS[(round + early_then_late(round, 0, 1)) % 2]};
    return shift_lines(&printer, &FORMATS[round % 2], 1 + round % 5, 2 + round % 7);
}

int main(void) {
    RUN_HOT(from_stale);
    RUN_HOT(from_null);
    return 0;
}
