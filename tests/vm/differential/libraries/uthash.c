/* Counts words with uthash's table, sorts them, and passes the counts through its growing array. */
#include "../../hot.h"

#include <utarray.h>
#include <uthash.h>

typedef struct {
    char word[16];
    int count;
    UT_hash_handle hh;
} Entry;

static Entry *entries;

static uint64_t count_word(int round) {
    char word[16];
    snprintf(word, sizeof word, "word%d", (int)(noise(round, 0) % 700));
    Entry *entry;
    HASH_FIND_STR(entries, word, entry);
    if (!entry) {
        entry = calloc(1, sizeof *entry);
        if (!entry)
            abort();
        memcpy(entry->word, word, sizeof word);
        HASH_ADD_STR(entries, word, entry);
    }
    if (++entry->count == 5) {
        HASH_DEL(entries, entry);
        free(entry);
    }
    return HASH_COUNT(entries);
}

static int by_count_then_word(const Entry *a, const Entry *b) {
    return a->count != b->count ? b->count - a->count : strcmp(a->word, b->word);
}

int main(void) {
    RUN_HOT(count_word);
    HASH_SORT(entries, by_count_then_word);
    UT_array *counts;
    utarray_new(counts, &ut_int_icd);
    uint64_t hash = 0;
    for (Entry *entry = entries; entry; entry = entry->hh.next) {
        utarray_push_back(counts, &entry->count);
        hash = mix(hash, entry->word[4]);
    }
    for (int *count = utarray_front(counts); count; count = utarray_next(counts, count))
        hash = mix(hash, *count);
    printf("%u words %" PRIx64 "\n", utarray_len(counts), hash);
    utarray_free(counts);
    return 0;
}
