/* What do the compiler's passes do for hashing code that other people wrote? */
#include "common.h"

#include <uthash.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { LONGEST_RECORD = 400 };

typedef struct {
    int key;
    UT_hash_handle hh;
} Entry;

typedef struct {
    int count;
    unsigned char text[LONGEST_RECORD];
    Entry *entries;
} Records;

uint64_t hash_records(void *state) {
    const Records *records = state;
    uint64_t hash = 0;
    for (int i = 0; i < records->count; i++) {
        size_t length = (size_t)records->entries[i].key % LONGEST_RECORD;
        hash += XXH3_64bits(records->text, length) ^ XXH64(records->text, length, hash);
    }
    return hash;
}

uint64_t fill_table(void *state) {
    Records *records = state;
    Entry *table = NULL;
    for (Entry *entry = records->entries; entry < records->entries + records->count; entry++) {
        Entry *found;
        HASH_FIND_INT(table, &entry->key, found);
        if (!found)
            HASH_ADD_INT(table, key, entry);
    }
    uint64_t distinct = HASH_COUNT(table);
    HASH_CLEAR(hh, table);
    return distinct;
}

void *workload_setup(int64_t size) {
    Records *records = allocate(1, sizeof *records);
    uint64_t seed = 1;
    records->count = (int)size;
    records->entries = allocate(size, sizeof(Entry));
    for (int i = 0; i < records->count; i++)
        records->entries[i].key = random_below(&seed, 2 * records->count);
    for (int i = 0; i < LONGEST_RECORD; i++)
        records->text[i] = (unsigned char)next_random(&seed);
    return records;
}
