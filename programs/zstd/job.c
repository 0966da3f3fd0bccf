/* Compresses text at four levels, each with its own match finder, and checks that it comes back. */
#include "job.h"

#include <stdlib.h>
#include <string.h>
#include <zstd.h>

uint64_t job_round(Input input, int round) {
    static const int levels[] = {1, 3, 5, 9};
    const size_t room = ZSTD_compressBound(input.size);
    char *packed = malloc(room), *unpacked = malloc(input.size);
    uint64_t checksum = (uint64_t)round;
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        const size_t packed_size = ZSTD_compress(packed, room, input.bytes, input.size, levels[i]);
        job_require(!ZSTD_isError(packed_size) &&
                        ZSTD_decompress(unpacked, input.size, packed, packed_size) == input.size &&
                        memcmp(unpacked, input.bytes, input.size) == 0,
                    "the text did not come back");
        checksum = job_mix(checksum, packed_size);
    }
    free(packed);
    free(unpacked);
    return checksum;
}
