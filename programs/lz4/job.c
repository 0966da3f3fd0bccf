/* Compresses text, mostly in the fast way and once in the thorough one, and checks that it comes
 * back. */
#include "job.h"

#include <lz4.h>
#include <lz4hc.h>
#include <stdlib.h>
#include <string.h>

enum { FAST_PASSES = 24 };

uint64_t job_round(Input input, int round) {
    const int size = (int)input.size, room = LZ4_compressBound(size);
    char *packed = malloc((size_t)room), *unpacked = malloc(input.size);
    uint64_t checksum = (uint64_t)round;
    for (int pass = 0; pass <= FAST_PASSES; pass++) {
        const int packed_size =
            pass < FAST_PASSES
                ? LZ4_compress_fast(input.bytes, packed, size, room, 1 + pass % 3)
                : LZ4_compress_HC(input.bytes, packed, size, room, LZ4HC_CLEVEL_DEFAULT);
        job_require(LZ4_decompress_safe(packed, unpacked, packed_size, size) == size &&
                        memcmp(unpacked, input.bytes, input.size) == 0,
                    "the text did not come back");
        checksum = job_mix(checksum, (uint64_t)packed_size);
    }
    free(packed);
    free(unpacked);
    return checksum;
}
