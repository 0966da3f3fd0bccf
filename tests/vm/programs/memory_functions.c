/* memcpy, memmove, memset and friends with constant, varying and zero lengths; cleanup handlers. */
#include "../hot.h"

static int cleanups;

static void release(char **text) {
    free(*text);
    cleanups++;
}

static uint64_t copies(int round) {
    char buffer[48] = "the quick brown fox jumps over the lazy dog";
    size_t length = round % 17;
    memmove(buffer + 3, buffer, length);
    memmove(buffer + 20, buffer + 22, 16);
    memset(buffer + 30, 'a' + round % 26, length / 2);
    __attribute__((cleanup(release))) char *copy = strdup(buffer);
    memcpy(buffer, buffer + 24, length);
    uint64_t word;
    memcpy(&word, buffer + round % 30, sizeof word);
    return mix(mix(word, strlen(copy)), (memcmp(buffer, copy, length) < 0) + cleanups);
}

int main(void) {
    RUN_HOT(copies);
    return 0;
}
