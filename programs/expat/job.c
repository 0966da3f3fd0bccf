/* Parses XML as a stream, with namespaces, and takes note of each name, attribute and text. */
#include "job.h"

#include <expat.h>
#include <string.h>

enum { CHUNK_BYTES = 16384, PASSES = 3 };

static void on_start(void *data, const char *name, const char **attributes) {
    uint64_t *checksum = data;
    *checksum = job_mix(*checksum, strlen(name));
    for (; *attributes; attributes++)
        *checksum = job_mix(*checksum, (unsigned char)**attributes);
}

static void on_text(void *data, const char *text, int length) {
    uint64_t *checksum = data;
    *checksum = job_mix(*checksum, (uint64_t)length + (unsigned char)*text);
}

/* The input may be only the start of a document, so no chunk is the final one. */
static uint64_t parse(Input input, unsigned long salt) {
    uint64_t checksum = 0;
    XML_Parser parser = XML_ParserCreateNS(NULL, ' ');
    XML_SetHashSalt(parser, salt);
    XML_SetUserData(parser, &checksum);
    XML_SetStartElementHandler(parser, on_start);
    XML_SetCharacterDataHandler(parser, on_text);
    for (size_t at = 0; at < input.size; at += CHUNK_BYTES) {
        const size_t count = input.size - at < CHUNK_BYTES ? input.size - at : CHUNK_BYTES;
        if (XML_Parse(parser, input.bytes + at, (int)count, XML_FALSE) != XML_STATUS_OK)
            job_require(false, XML_ErrorString(XML_GetErrorCode(parser)));
    }
    XML_ParserFree(parser);
    return checksum;
}

uint64_t job_round(Input input, int round) {
    uint64_t checksum = 0;
    for (int pass = 0; pass < PASSES; pass++)
        checksum = job_mix(checksum, parse(input, (unsigned long)round + 1));
    return checksum;
}
