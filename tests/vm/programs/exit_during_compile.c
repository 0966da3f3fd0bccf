/* exit from a hot loop, the argument's number of microseconds after a compile was asked for. */
#include "../hot.h"

static void say_goodbye(void) {
    puts("atexit ran");
}

int main(int argc, char **argv) {
    long delay_us = argc > 1 ? strtol(argv[1], NULL, 10) : 3000;
    if (atexit(say_goodbye) != 0)
        return 1;
    uint64_t hash = 0;
    for (int i = 0;; i++) {
        hash = mix(hash, i);
        if (i == 50000) {
            printf("%" PRIx64 "\n", hash);
            sleep_us(delay_us);
            exit(42);
        }
    }
}
