#include "jit/runtime/disk_cache.h"

#include "jit/runtime/code_cache.h"
#include "jit/runtime/events.h"
#include "jit/runtime/system.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file is a checksum of the rest, the profile's tables, and then records. Every part is padded to
 * a multiple of 8 bytes. */

/* Followed by the inlined functions, the details and the object. */
typedef struct Record {
    Word unit;
    Word level;
    Word inlined_count;
    Word details_bytes;
    uint64_t object_bytes;
} Record;

typedef struct Table {
    Count *counts;
    size_t bytes;
} Table;

enum { TABLE_COUNT = 2, PADDING = 8 };

static uint64_t key;
static char path[PATH_MAX];

/* FNV-1a. It guards against damage; the file's permissions guard against malice. */
static uint64_t hash(uint64_t state, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        state = (state ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return state;
}

static Table profile_table(int index) {
    return index == 0 ? (Table){aotjit_counts, aotjit_counts_length * sizeof(Count)}
                      : (Table){(Count *)aotjit_sites, aotjit_sites_length * sizeof(Site)};
}

static size_t padded(size_t bytes) {
    return (bytes + PADDING - 1) / PADDING * PADDING;
}

static bool is_private(const struct stat *status) {
    return status->st_uid == geteuid() && !(status->st_mode & (S_IWGRP | S_IWOTH));
}

static bool is_directory_private(void) {
    struct stat status;
    return fstatat(AT_FDCWD, vm.options.cache_directory, &status, 0) == 0 && is_private(&status);
}

/* NULL unless the file can be trusted. */
static char *read_file(size_t *length) {
    int file = is_directory_private()
                   ? openat(AT_FDCWD, path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
                   : -1;
    if (file < 0)
        return NULL;
    struct stat status;
    uint64_t *contents = NULL;
    if (fstat(file, &status) == 0 && is_private(&status) && status.st_size >= PADDING) {
        *length = (size_t)status.st_size;
        contents = malloc(*length);
    }
    if (contents && (pread(file, contents, *length, 0) != status.st_size ||
                     contents[0] != hash(key, contents + 1, *length - PADDING))) {
        free(contents);
        contents = NULL;
    }
    system_close(file);
    return (char *)contents;
}

static const void *take(const char **position, size_t bytes) {
    *position += padded(bytes);
    return *position - padded(bytes);
}

void disk_cache_load(const char *cpu, void (*install)(Code draft)) {
    key = hash(UINT64_C(0xcbf29ce484222325), aotjit_identity, aotjit_identity_length);
    key = hash(key, cpu, strlen(cpu));
    key = hash(key, vm_version, strlen(vm_version));
    key = hash(key, &vm.options.settings, sizeof vm.options.settings);
    snprintf(path, sizeof path, "%s/%016" PRIx64 ".aotjit", vm.options.cache_directory, key);

    if (!is_directory_private())
        events_warn("cache=DIR is ignored, since another user owns it or can write to it");
    size_t length = 0;
    char *contents = read_file(&length);
    if (!contents)
        return;
    const char *position = contents + PADDING;
    for (int index = 0; index < TABLE_COUNT; index++) {
        Table table = profile_table(index);
        const uint32_t *counts = take(&position, table.bytes);
        for (size_t i = 0; i < table.bytes / sizeof(Count); i++)
            RELAXED_STORE(table.counts[i], counts[i]);
    }
    while (position < contents + length) {
        const Record *record = take(&position, sizeof *record);
        Code draft = {.unit = &vm.units[record->unit],
                      .level = (Level)record->level,
                      .inlined_count = record->inlined_count,
                      .object_bytes = record->object_bytes};
        draft.inlined = take(&position, record->inlined_count * sizeof(Word));
        draft.details = take(&position, record->details_bytes);
        draft.object = take(&position, record->object_bytes);
        install(draft);
    }
    free(contents);
}

static void pad(FILE *out) {
    while (ftell(out) % PADDING > 0 && fputc(0, out) != EOF)
        continue;
}

static void put(FILE *out, const void *bytes, size_t length) {
    fwrite(bytes, 1, length, out);
    pad(out);
}

static void write_contents(FILE *out) {
    put(out, &key, sizeof key); /* until the checksum is known */
    for (int index = 0; index < TABLE_COUNT; index++) {
        Table table = profile_table(index);
        for (size_t i = 0; i < table.bytes / sizeof(Count); i++)
            fwrite(&(uint32_t){RELAXED_LOAD(table.counts[i])}, sizeof(uint32_t), 1, out);
        pad(out);
    }
    for (const Code *code = code_cache_newest(); code; code = code->older) {
        if (code->state != CODE_ALIVE || !level_is_final(code->level))
            continue;
        Record record = {(Word)(code->unit - vm.units), code->level, code->inlined_count,
                         (Word)strlen(code->details) + 1, code->object_bytes};
        put(out, &record, sizeof record);
        put(out, code->inlined, record.inlined_count * sizeof(Word));
        put(out, code->details, record.details_bytes);
        put(out, code->object, record.object_bytes);
    }
}

static void replace_file(const char *contents, size_t length) {
    char temporary[PATH_MAX + 8];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    int file = mkostemp(temporary, O_CLOEXEC);
    if (file < 0)
        return;
    bool is_written = pwrite(file, contents, length, 0) == (ssize_t)length;
    if (system_close(file) != 0 || !is_written || rename(temporary, path) != 0)
        remove(temporary);
}

void disk_cache_save(void) {
    char *contents = NULL;
    size_t length = 0;
    FILE *out = is_directory_private() ? open_memstream(&contents, &length) : NULL;
    if (!out)
        return;
    write_contents(out);
    bool is_whole = !ferror(out);
    if (fclose(out) == 0 && is_whole) {
        uint64_t checksum = hash(key, contents + PADDING, length - PADDING);
        memcpy(contents, &checksum, sizeof checksum);
        replace_file(contents, length);
    }
    free(contents);
}
