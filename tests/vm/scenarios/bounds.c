/* Calls `digest` with a loop bound that arrives at run time. Each argument is one phase, and lists
 * the bounds that its calls take in turn, one digit each: `bounds 4 57` is 4, 4, ... then 5, 7, ...
 */
#include "../hot.h"

static uint64_t digest(uint64_t seed, int length) {
    for (int i = 0; i < length; i++)
        seed = mix(seed, i);
    return seed;
}

static uint64_t (*volatile digest_indirectly)(uint64_t, int) = digest;

int main(int argc, char **argv) {
    uint64_t hash = 0;
    for (int phase = 1; phase < argc; phase++) {
        size_t choices = strlen(argv[phase]);
        for (size_t call = 0; call < ROUNDS; call++)
            hash = digest_indirectly(hash, argv[phase][call % choices] - '0');
        wait_for_compiler();
    }
    printf("%" PRIx64 "\n", hash);
    return 0;
}
