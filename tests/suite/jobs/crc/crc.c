/* The checksum is CRC-32's published check value, cbf43926. */
#include "lib/crc.h"

void *workload_setup(int64_t size) {
    (void)size;
    return "123456789";
}

uint64_t run(void *state) {
    return crc_of_text(state);
}
