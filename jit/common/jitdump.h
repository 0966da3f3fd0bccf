/* The file in which perf finds generated code, after tools/perf/Documentation/
 * jitdump-specification.txt in Linux: a header, and then records. Times are on the monotonic clock.
 */
#pragma once

#include <stdint.h>

enum { JITDUMP_MAGIC = 0x4A695444, JITDUMP_VERSION = 1, JITDUMP_CODE = 0, JITDUMP_LINES = 2 };

typedef struct JitdumpHeader {
    uint32_t magic, version, bytes, machine, unused, pid;
    uint64_t time_ns, flags;
} JitdumpHeader;

typedef struct JitdumpRecord {
    uint32_t kind, bytes; /* with all that follows */
    uint64_t time_ns;
} JitdumpRecord;

/* Followed by the name with its zero, and by the instructions. */
typedef struct JitdumpCode {
    JitdumpRecord record;
    uint32_t pid, thread;
    uint64_t mapped_address, address, bytes, id;
} JitdumpCode;

/* Comes before the code that it describes, and is followed by `count` lines. */
typedef struct JitdumpLines {
    JitdumpRecord record;
    uint64_t address, count;
} JitdumpLines;

/* Followed by the file's name with its zero, so the next is not aligned. */
typedef struct JitdumpLine {
    uint64_t address;
    uint32_t line, column;
} JitdumpLine;
