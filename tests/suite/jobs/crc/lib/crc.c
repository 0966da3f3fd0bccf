#include "crc.h"

#include <string.h>
#include <zlib.h>

uint64_t crc_of_text(const char *text) {
    return crc32(0, (const Bytef *)text, (uInt)strlen(text));
}
