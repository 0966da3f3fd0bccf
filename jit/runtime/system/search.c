/* Memory is read through /proc, where a page that cannot be touched gives an error and no signal.
 */
#include "jit/runtime/system/search.h"

#include "jit/runtime/system/files.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_WORDS = 1024, CALLEES_BYTES = 256, LINE_BYTES = 100 };

typedef struct Mapping {
    uintptr_t start, end;
} Mapping;

/* /proc/self/maps, a character at a time. */
typedef struct Maps {
    int file;
    off_t offset;
    ssize_t position, length; /* in `text`; the length is negative after an error */
    char text[1024];
} Maps;

static char next_character(Maps *maps) {
    if (maps->position >= maps->length) {
        maps->position = 0;
        maps->length = pread(maps->file, maps->text, sizeof maps->text, maps->offset);
        if (maps->length <= 0)
            return '\0';
        maps->offset += maps->length;
    }
    return maps->text[maps->position++];
}

/* Cut short if need be. False at the end. */
static bool next_line(Maps *maps, char line[LINE_BYTES]) {
    size_t length = 0;
    for (char character; (character = next_character(maps)) && character != '\n';)
        if (length < LINE_BYTES - 1)
            line[length++] = character;
    line[length] = '\0';
    return length;
}

/* Anonymous memory may have been writable before. Names such as [vvar] are the kernel's. */
static bool may_be_written(const char *from_permissions) {
    bool is_anonymous = !strchr(from_permissions, '/') && !strstr(from_permissions, "[v");
    return from_permissions[1] == 'w' || (is_anonymous && from_permissions[2] != 'x');
}

static bool is_ignored(const Search *search, uintptr_t start) {
    for (size_t i = 0; i < search->ignored_count; i++)
        if (start == (uintptr_t)search->ignored_mappings[i])
            return true;
    return false;
}

static bool next_mapping(Maps *maps, const Search *search, Mapping *mapping) {
    for (char line[LINE_BYTES], *rest; next_line(maps, line);) {
        mapping->start = strtoull(line, &rest, 16);
        mapping->end = strtoull(rest + 1, &rest, 16);
        if (may_be_written(rest + 1) && !is_ignored(search, mapping->start))
            return true;
    }
    return false;
}

static bool is_small_enough(Maps *maps, const Search *search) {
    size_t bytes = 0;
    for (Mapping mapping; bytes <= search->most_bytes && next_mapping(maps, search, &mapping);)
        bytes += mapping.end - mapping.start;
    return bytes <= search->most_bytes;
}

static bool search_mapping(const Search *search, int memory, Mapping mapping, uintptr_t *words) {
    uintptr_t own_frames = (uintptr_t)words - CALLEES_BYTES;
    for (uintptr_t place = mapping.start; place < mapping.end;) {
        size_t bytes = BUFFER_WORDS * sizeof *words;
        bytes = mapping.end - place < bytes ? mapping.end - place : bytes;
        if (pread(memory, words, bytes, (off_t)place) != (ssize_t)bytes)
            return false;
        for (size_t i = 0; i < bytes / sizeof *words; i++, place += sizeof *words)
            if (words[i] - search->lowest <= search->highest - search->lowest &&
                (place < own_frames || place >= (uintptr_t)search->own_frame))
                search->found(place, words[i]);
    }
    return true;
}

/* Not inlined, so that its buffer covers what earlier calls have left on the stack. */
__attribute__((noinline)) static bool search_mappings(Maps *maps, const Search *search) {
    int memory = openat(AT_FDCWD, "/proc/self/mem", O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return false;
    uintptr_t words[BUFFER_WORDS];
    bool is_read = true;
    for (Mapping mapping; is_read && next_mapping(maps, search, &mapping);)
        is_read = search_mapping(search, memory, mapping, words);
    files_close(memory);
    explicit_bzero(words, sizeof words); /* or the next search might find what this one copied */
    return is_read && maps->length == 0;
}

bool search_memory(const Search *search) {
    Maps maps = {.file = openat(AT_FDCWD, "/proc/self/maps", O_RDONLY | O_CLOEXEC)};
    if (maps.file < 0)
        return false;
    bool is_small = is_small_enough(&maps, search);
    maps.offset = maps.position = maps.length = 0;
    bool is_searched = is_small && search_mappings(&maps, search);
    files_close(maps.file);
    return is_searched;
}
