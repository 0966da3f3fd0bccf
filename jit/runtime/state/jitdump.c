#include "jit/runtime/state/jitdump.h"

#include "jit/common/jitdump.h"
#include "jit/runtime/system/files.h"

#include <elf.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/uio.h>

extern const Elf64_Ehdr __ehdr_start __attribute__((visibility("hidden")));

static bool append(int file, const void *record, size_t record_bytes, const void *rest,
                   size_t rest_bytes) {
    struct iovec parts[] = {{(void *)record, record_bytes}, {(void *)rest, rest_bytes}};
    return LIBC(syscall)(SYS_writev, file, parts, 2) == (long)(record_bytes + rest_bytes);
}

/* perf learns of the file by seeing it mapped as code. */
static bool begin(int file) {
    JitdumpHeader header = {.magic = JITDUMP_MAGIC,
                            .version = JITDUMP_VERSION,
                            .bytes = sizeof header,
                            .machine = __ehdr_start.e_machine,
                            .pid = (uint32_t)getpid(),
                            .time_ns = clock_now_ns()};
    LIBC(syscall)(SYS_mmap, NULL, sizeof header, PROT_READ | PROT_EXEC, MAP_PRIVATE, file, 0L);
    return append(file, &header, sizeof header, NULL, 0);
}

static bool append_lines(int file, const Code *code) {
    if (!code->compiled || !code->compiled->line_count)
        return true;
    const CodeLine *lines = compiled_lines(code->compiled);
    uint32_t count = code->compiled->line_count;
    uintptr_t start = (uintptr_t)code->linked.entry;
    /* perf gives the last line no length, so it is repeated at the end of the code. */
    JitdumpLines head = {{JITDUMP_LINES, sizeof head, clock_now_ns()}, start, count + 1};
    for (uint32_t i = 0; i <= count; i++)
        head.record.bytes += (uint32_t)(sizeof(JitdumpLine) + 1 +
                                        strlen(aotjit_strings + lines[i - (i == count)].at.file));
    bool is_written = append(file, &head, sizeof head, NULL, 0);
    for (uint32_t i = 0; is_written && i <= count; i++) {
        SourceLine at = lines[i - (i == count)].at;
        JitdumpLine line = {start + (i == count ? code->linked.bytes : lines[i].offset), at.line,
                            0};
        const char *name = aotjit_strings + at.file;
        is_written = append(file, &line, sizeof line, name, strlen(name) + 1);
    }
    return is_written;
}

static bool append_code(int file, const Code *code, const char *name) {
    size_t name_bytes = strlen(name) + 1;
    JitdumpCode head = {.record = {JITDUMP_CODE,
                                   (uint32_t)(sizeof head + name_bytes + code->linked.bytes),
                                   clock_now_ns()},
                        .pid = (uint32_t)getpid(),
                        .thread = (uint32_t)LIBC(syscall)(SYS_gettid),
                        .mapped_address = (uintptr_t)code->linked.entry,
                        .address = (uintptr_t)code->linked.entry,
                        .bytes = code->linked.bytes,
                        .id = code->id};
    return append(file, &head, sizeof head, name, name_bytes) &&
           append(file, code->linked.entry, code->linked.bytes, NULL, 0);
}

/* The file is not kept open, so the program has the descriptors that it would have without it. */
bool jitdump_add(const Code *code, const char *name) {
    static pid_t owner;
    static char path[PATH_MAX];
    bool is_new = owner != getpid();
    owner = getpid();
    snprintf(path, sizeof path, "%s/jit-%d.dump", vm.options.jitdump_directory, (int)owner);
    int flags = O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC | (is_new ? O_TRUNC : 0);
    int file = (int)LIBC(syscall)(SYS_openat, AT_FDCWD, path, flags, 0600);
    if (file < 0)
        return false;
    bool is_written =
        (!is_new || begin(file)) && append_lines(file, code) && append_code(file, code, name);
    files_close(file);
    return is_written;
}
