/* Compresses text at a fast, the usual and the best level, and checks that it comes back. */
#include "job.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

uint64_t job_round(Input input, int round) {
    static const int levels[] = {1, 6, 9};
    const uLong room = compressBound(input.size);
    Bytef *packed = malloc(room), *unpacked = malloc(input.size);
    uint64_t checksum = (uint64_t)round;
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        uLongf packed_size = room, unpacked_size = input.size;
        job_require(compress2(packed, &packed_size, (Bytef *)input.bytes, input.size, levels[i]) ==
                            Z_OK &&
                        uncompress(unpacked, &unpacked_size, packed, packed_size) == Z_OK &&
                        memcmp(unpacked, input.bytes, input.size) == 0,
                    "the text did not come back");
        checksum = job_mix(checksum, crc32_z(0, packed, packed_size));
    }
    free(packed);
    free(unpacked);
    return checksum;
}
