#include "jit/runtime/code/disk_cache.h"

#include "jit/common/exchange.h"
#include "jit/common/hash.h"
#include "jit/runtime/state/events.h"
#include "jit/runtime/system/files.h"
#include "jit/runtime/system/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

/* A file is a checksum of the rest, the profile's tables, and then a Compiled after another. */

typedef struct Table {
    Count *counts;
    size_t bytes;
} Table;

enum { TABLE_COUNT = 2 };

static struct {
    uint64_t key;
    bool has_changed, has_warned;
    char path[PATH_MAX], temporary[PATH_MAX + 8]; /* the program's stack may be small */
} disk;

static Table profile_table(int index) {
    return index == 0 ? (Table){aotjit_counts, aotjit_counts_length * sizeof(Count)}
                      : (Table){(Count *)aotjit_sites, aotjit_sites_length * sizeof(Site)};
}

/* Code made for one CPU suits any other of the same model with the same features turned on. */
static uint64_t hash_cpu(uint64_t state) {
#ifdef __x86_64__
    static const unsigned leaves[][2] = {{1, 0}, {7, 0}, {7, 1}, {0xd, 0}, {0x80000001, 0}};
    for (size_t i = 0; i < sizeof leaves / sizeof *leaves; i++) {
        unsigned a, b, c, d;
        __cpuid_count(leaves[i][0], leaves[i][1], a, b, c, d);
        unsigned words[] = {a, i ? b : 0, c, d}; /* the first leaf also numbers the core */
        state = hash_bytes(state, words, sizeof words);
    }
#endif
    unsigned long features[] = {getauxval(AT_HWCAP), getauxval(AT_HWCAP2)};
    return hash_bytes(state, features, sizeof features);
}

uint64_t disk_cache_key(void) {
    uint64_t key = hash_cpu(hash_bytes(HASH_START, aotjit_identity, aotjit_identity_length));
    key = hash_bytes(key, vm_version, strlen(vm_version));
    return hash_bytes(key, &vm.options.settings, sizeof vm.options.settings);
}

static uint64_t checksum_of(const char *contents, size_t length) {
    return hash_bytes(disk.key, contents + sizeof disk.key, length - sizeof disk.key);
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
                   ? openat(AT_FDCWD, disk.path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
                   : -1;
    if (file < 0)
        return NULL;
    struct stat status;
    char *contents = NULL;
    if (fstat(file, &status) == 0 && is_private(&status) &&
        (size_t)status.st_size >= sizeof disk.key) {
        *length = (size_t)status.st_size;
        contents = memory_map(*length);
    }
    if (contents && (pread(file, contents, *length, 0) != status.st_size ||
                     *(const uint64_t *)contents != checksum_of(contents, *length))) {
        munmap(contents, *length);
        contents = NULL;
    }
    files_close(file);
    return contents;
}

void disk_cache_load(void (*install)(const Compiled *compiled)) {
    disk.key = disk_cache_key();
    snprintf(disk.path, sizeof disk.path, "%s/%016" PRIx64 ".aotjit", vm.options.cache_directory,
             disk.key);

    struct stat status;
    if (fstatat(AT_FDCWD, vm.options.cache_directory, &status, 0) != 0)
        events_warn("cache=DIR is ignored: %s", strerrordesc_np(errno));
    else if (!is_private(&status))
        events_warn("cache=DIR is ignored, since another user owns it or can write to it");
    size_t length = 0, offset = sizeof disk.key;
    char *contents = read_file(&length);
    if (!contents)
        return;
    for (int index = 0; index < TABLE_COUNT; index++) {
        Table table = profile_table(index);
        counts_copy(table.counts, (const Count *)(contents + offset), table.bytes);
        offset += padded_to_slot(table.bytes);
    }
    while (offset < length) {
        const Compiled *compiled = (const Compiled *)(contents + offset);
        install(compiled);
        offset += compiled_bytes(compiled);
    }
    munmap(contents, length);
}

/* Returns the file's length; with no `contents`, only that. It cannot grow while the lock is held.
 */
static size_t write_contents(char *contents) {
    size_t length = sizeof disk.key;
    for (int index = 0; index < TABLE_COUNT; index++) {
        Table table = profile_table(index);
        if (contents)
            counts_copy((Count *)(contents + length), table.counts, table.bytes);
        length += padded_to_slot(table.bytes);
    }
    for (const Code *code = vm.newest_code; code; code = code->older) {
        if (code->state != CODE_ALIVE || code->level == LEVEL_BASELINE)
            continue;
        if (contents)
            memcpy(contents + length, code->compiled, compiled_bytes(code->compiled));
        length += compiled_bytes(code->compiled);
    }
    return length;
}

/* Returns 0 or an errno. */
static int replace_file(const char *contents, size_t length) {
    snprintf(disk.temporary, sizeof disk.temporary, "%s.XXXXXX", disk.path);
    int file = mkostemp(disk.temporary, O_CLOEXEC);
    if (file < 0)
        return errno;
    errno = ENOSPC; /* a short write sets none */
    bool is_written = pwrite(file, contents, length, 0) == (ssize_t)length;
    if (files_close(file) == 0 && is_written && rename(disk.temporary, disk.path) == 0)
        return 0;
    int error = errno;
    remove(disk.temporary);
    return error;
}

void disk_cache_note_change(void) {
    disk.has_changed = vm.options.cache_directory != NULL;
}

void disk_cache_save(void) {
    if (!disk.has_changed || !is_directory_private())
        return;
    disk.has_changed = false;
    size_t room = write_contents(NULL);
    char *contents = memory_map(room);
    if (!contents)
        return;
    size_t length = write_contents(contents);
    *(uint64_t *)contents = checksum_of(contents, length);
    int error = replace_file(contents, length);
    munmap(contents, room);
    if (error && !disk.has_warned)
        events_warn("cache=DIR: cannot write %s: %s", disk.path, strerrordesc_np(error));
    disk.has_warned |= error != 0;
}
