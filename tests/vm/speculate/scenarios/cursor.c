/* A reader of bits, whose own count of them takes few values and is also a shift and a bound. */
#include "../../hot.h"

typedef struct Reader {
    uint32_t bits;
    int count;
} Reader;

static uint32_t read_bits(Reader *reader, int width, int round) {
    while (reader->count < width) {
        reader->bits |= (uint32_t)(round & 0xff) << reader->count;
        reader->count += 8;
    }
    uint32_t value = reader->bits % (1U << width);
    reader->bits >>= width;
    reader->count -= width;
    return value;
}

__attribute__((noinline)) static uint64_t read_all(Reader *reader, int width, int round) {
    uint64_t hash = 0;
    for (int i = 0; i < 8; i++)
        hash = mix(hash, read_bits(reader, width, round));
    return hash;
}

int main(void) {
    Reader reader = {0};
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++)
        hash ^= read_all(&reader, opaque(4), round);
    printf("%" PRIx64 "\n", hash);
    return 0;
}
