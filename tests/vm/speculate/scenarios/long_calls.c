/* A length that is the same throughout each long call, and another in the next. */
#include "../../hot.h"

__attribute__((noinline)) static uint64_t sum(const int *length) {
    uint64_t hash = 0;
    for (int start = 0; start < *length; start += 50)
        for (int i = start; i < start + 50 && i < *length; i++)
            hash = mix(hash, i);
    return hash;
}

int main(void) {
    uint64_t hash = 0;
    for (int call = 0; call < 12; call++)
        hash += sum(&(int){opaque(200000 + 977 * call)});
    printf("%" PRIx64 "\n", hash);
    return 0;
}
