/* One record of a stored profile, as it is written. Uses neither malloc nor stdio. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty one. */
typedef struct Record {
    char *text;
    size_t length, capacity;
    bool lacks_memory;
} Record;

void record_begin_line(Record *record, const char *word);
/* These add to the line, after a space. */
void record_add_word(Record *record, const char *word);
void record_add_count(Record *record, uint64_t count);
void record_add_value(Record *record, int64_t value);

/* Ends it with its checksum, and adds it to the file whole or not at all. Returns 0 or an errno. */
int record_append_to(Record *record, const char *path);
void record_free(Record *record);
/* Creates the file if need be. Returns NULL, or why records cannot go there. */
const char *record_check_file(const char *path);
