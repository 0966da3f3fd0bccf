#include "jit/runtime/training/record.h"

#include "jit/common/training.h"
#include "jit/runtime/system/files.h"
#include "jit/runtime/system/memory.h"

#include <errno.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>

enum { FIRST_CAPACITY = 1 << 16, FOR_ALL_TO_READ_AND_WRITE = 0666 };

static void grow(Record *record) {
    size_t capacity = record->capacity ? 2 * record->capacity : FIRST_CAPACITY;
    char *text = memory_map(capacity);
    record->lacks_memory = !text;
    if (!text)
        return;
    for (size_t i = 0; i < record->length; i++)
        text[i] = record->text[i];
    record_free(record);
    record->text = text;
    record->capacity = capacity;
}

static void put(Record *record, const char *text) {
    for (; *text && !record->lacks_memory; text++) {
        if (record->length == record->capacity)
            grow(record);
        if (!record->lacks_memory)
            record->text[record->length++] = *text;
    }
}

static void put_digits(Record *record, uint64_t number) {
    char digits[sizeof "18446744073709551615"], *first = digits + sizeof digits - 1;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    put(record, first);
}

void record_begin_line(Record *record, const char *word) {
    put(record, record->length ? "\n" : PROFILE_MAGIC PROFILE_VERSION "\n");
    put(record, word);
}

void record_add_word(Record *record, const char *word) {
    put(record, " ");
    put(record, word);
}

void record_add_count(Record *record, uint64_t count) {
    put(record, " ");
    put_digits(record, count);
}

void record_add_value(Record *record, int64_t value) {
    put(record, value < 0 ? " -" : " ");
    put_digits(record, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

static int open_file(const char *path) {
    return (int)LIBC(syscall)(SYS_openat, AT_FDCWD, path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC,
                              FOR_ALL_TO_READ_AND_WRITE);
}

static int write_all(int file, const Record *record) {
    for (size_t done = 0; done < record->length;) {
        long written = LIBC(syscall)(SYS_write, file, record->text + done, record->length - done);
        if (written <= 0)
            return errno;
        done += (size_t)written;
    }
    return 0;
}

int record_append_to(Record *record, const char *path) {
    record_begin_line(record, "end");
    record_add_count(record, profile_checksum(record->text, record->length));
    put(record, "\n");
    if (record->lacks_memory)
        return ENOMEM;
    int file = open_file(path);
    if (file < 0)
        return errno;
    LIBC(syscall)(SYS_flock, file, LOCK_EX);
    long end = LIBC(syscall)(SYS_lseek, file, 0L, SEEK_END);
    int error = write_all(file, record);
    if (error)
        LIBC(syscall)(SYS_ftruncate, file, end);
    files_close(file);
    return error;
}

void record_free(Record *record) {
    if (record->text)
        munmap(record->text, record->capacity);
}

const char *record_check_file(const char *path) {
    static const char wanted[] = PROFILE_MAGIC PROFILE_VERSION "\n";
    char start[sizeof wanted - 1];
    int file = open_file(path);
    if (file < 0)
        return strerrordesc_np(errno);
    LIBC(syscall)(SYS_flock, file, LOCK_SH);
    long length = LIBC(syscall)(SYS_pread64, file, start, sizeof start, 0L);
    files_close(file);
    bool fits = length <= 0 || (length == sizeof start && memcmp(start, wanted, sizeof start) == 0);
    return fits ? NULL
                : "the file holds something other than a profile of version " PROFILE_VERSION;
}
