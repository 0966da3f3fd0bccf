/* Gets compiled, deoptimised and compiled again, then prints its own memory map. */
#include "../../hot.h"

static uint64_t digest(int round) {
    uint64_t hash = round;
    for (int i = 0, length = early_then_late(round, 4, 6); i < length; i++)
        hash = mix(hash, i);
    return hash;
}

int main(void) {
    RUN_HOT(digest);
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps)
        return 1;
    for (char line[512]; fgets(line, sizeof line, maps);)
        fputs(line, stdout);
    return fclose(maps);
}
