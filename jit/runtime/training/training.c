#include "jit/runtime/training/training.h"

#include "jit/common/training.h"
#include "jit/runtime/system/libraries.h"
#include "jit/runtime/system/lock.h"
#include "jit/runtime/system/memory.h"
#include "jit/runtime/system/process.h"
#include "jit/runtime/system/threads.h"
#include "jit/runtime/training/record.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DECLARE_TABLE(name, type, meaning)                                                         \
    extern type aotjit_##name[] __attribute__((visibility("hidden")));
KEY_TABLES(DECLARE_TABLE)

enum {
    EXTRA_BITS = 5,
    EXTRA_VALUES = 1 << EXTRA_BITS,
    PROBES = 4,
    NOISE_SHARE = 256, /* a value that the others outnumber this many times is not worth its line */
    LARGE_COUNT = 1 << 30, /* nothing is counted three times this often between two checks */
    CHECK_NS = NS_PER_SECOND / 2,
};

/* A hash table for the values that a Site has no room for. */
typedef struct Extra {
    _Atomic int64_t values[EXTRA_VALUES];
    Count counts[EXTRA_VALUES];
} Extra;

static struct {
    const char *path;      /* absolute, since the program may change its directory */
    uint64_t run;          /* shared with forked children */
    Extra *extras;         /* one a site; NULL until training has started */
    uint32_t *saved_calls; /* one a function, whose own counter must keep running */
    Time checked_ns;
    atomic_bool is_manual;
} training;

void training_start(void) {
    if (!training_is_on())
        return;
    const char *problem = record_check_file(vm.options.profile_path);
    training.path = realpath(vm.options.profile_path, NULL);
    training.run = clock_now_ns() ^ (uint64_t)getpid() << 42;
    training.saved_calls = memory_map((aotjit_functions_length + 1) * sizeof(uint32_t));
    training.extras = memory_map((aotjit_sites_length + 1) * sizeof(Extra));
    if (!problem && !(training.path && training.saved_calls && training.extras))
        problem = strerrordesc_np(errno);
    if (!problem)
        return;
    char option[256];
    snprintf(option, sizeof option, "save-profile=%s", vm.options.profile_path);
    options_refuse(option, problem);
}

/* With no room left, a value cancels one count of another. So a value that comes to dominate late
 * in the run still gets in, and every count stays a lower bound. */
void training_count_value(Site *site, int64_t value) {
    if (!training.extras)
        return;
    Extra *extra = &training.extras[site - aotjit_sites];
    uint64_t first = (uint64_t)value * 0x9e3779b97f4a7c15U >> (64 - EXTRA_BITS);
    for (uint64_t probe = first; probe < first + PROBES; probe++) {
        uint64_t i = probe % EXTRA_VALUES;
        if (RELAXED_LOAD(extra->counts[i]) && RELAXED_LOAD(extra->values[i]) != value)
            continue;
        RELAXED_STORE(extra->values[i], value);
        RELAXED_ADD(extra->counts[i], 1);
        return;
    }
    uint32_t rival = RELAXED_LOAD(extra->counts[first]);
    RELAXED_STORE(extra->counts[first], rival - (rival != 0));
    RELAXED_ADD(site->others, 2);
}

static uint32_t take(Count *count) {
    uint32_t amount = RELAXED_LOAD(*count);
    if (amount)
        RELAXED_STORE(*count, 0);
    return amount;
}

static uint32_t unsaved_calls(Word function) {
    uint32_t calls =
        RELAXED_LOAD(aotjit_calls[function].counter.count) - training.saved_calls[function];
    return calls > 3U * LARGE_COUNT ? 0 : calls; /* threads can make a counter go back */
}

static uint32_t largest(const Count *counts, size_t length) {
    uint32_t most = 0;
    for (size_t i = 0; i < length; i++)
        most = RELAXED_LOAD(counts[i]) > most ? RELAXED_LOAD(counts[i]) : most;
    return most;
}

/* No site runs more often than this. */
static uint32_t largest_count(Word function) {
    const FunctionInfo *info = &aotjit_functions[function];
    uint32_t most = largest(&aotjit_counts[info->first_count], info->count_length);
    return most > unsaved_calls(function) ? most : unsaved_calls(function);
}

static const char *key_of(Word function) {
    return aotjit_key_strings + aotjit_keys[function].key;
}

/* NULL for a library's function. */
static const char *target_key(int64_t value) {
    for (Word function = 0; function < aotjit_functions_length; function++)
        if (image_target_value(aotjit_code, aotjit_symbols[function]) == value)
            return key_of(function);
    return NULL;
}

/* Returns how many of the counts it left out: those up to `noise`, and of targets with no key. */
static uint64_t write_values(Record *record, bool are_targets, _Atomic int64_t *values,
                             Count *counts, size_t length, uint64_t noise) {
    uint64_t unnamed = 0;
    for (size_t i = 0; i < length; i++) {
        uint32_t count = take(&counts[i]);
        const char *key = count && are_targets ? target_key(RELAXED_LOAD(values[i])) : NULL;
        if (count <= noise || (are_targets && !key)) {
            unnamed += count;
            continue;
        }
        if (key)
            record_add_word(record, key);
        else
            record_add_value(record, RELAXED_LOAD(values[i]));
        record_add_count(record, count);
    }
    return unnamed;
}

static void write_site(Record *record, Word node, Word index, bool are_targets) {
    Site *site = &aotjit_sites[index];
    Extra *extra = &training.extras[index];
    if (!largest(site->counts, SITE_VALUES))
        return;
    record_begin_line(record, are_targets ? "targets" : "values");
    record_add_count(record, node);
    uint64_t others = take(&site->others), noise = others / NOISE_SHARE;
    others += write_values(record, are_targets, site->values, site->counts, SITE_VALUES, noise);
    others += write_values(record, are_targets, extra->values, extra->counts, EXTRA_VALUES, noise);
    record_add_count(record, others);
}

static void write_counts(Record *record, Word node, Count *counts, Word length) {
    if (!largest(counts, length))
        return;
    record_begin_line(record, "counts");
    record_add_count(record, node);
    for (Word i = 0; i < length; i++)
        record_add_count(record, take(&counts[i]));
}

static void write_function(Record *record, Word function) {
    const FunctionKey *key = &aotjit_keys[function];
    uint32_t calls = unsaved_calls(function);
    training.saved_calls[function] += calls;
    record_begin_line(record, "function");
    record_add_word(record, key_of(function));
    record_add_count(record, calls);
    for (Word node = 0; node < key->node_count; node++) {
        const Place *place = &aotjit_places[aotjit_functions[function].places + node];
        Word outcomes = aotjit_node_outcomes[key->first_node + node];
        bool is_indirect_call = outcomes == OUTCOMES_OF_INDIRECT_CALL;
        if (place->count != NO_INDEX && !is_indirect_call)
            write_counts(record, node, &aotjit_counts[place->count], outcomes);
        if (place->site != NO_INDEX)
            write_site(record, node, place->site, is_indirect_call);
    }
}

/* Clears all that it writes. Returns whether there was anything. */
static bool write_record(Record *record) {
    bool has_any = false;
    record_begin_line(record, "run");
    record_add_count(record, training.run);
    record_add_count(record, aotjit_was_optimised[0]);
    for (Word function = 0; function < aotjit_functions_length; function++) {
        if (aotjit_functions[function].native_reason == NO_INDEX && largest_count(function)) {
            write_function(record, function);
            has_any = true;
        }
    }
    return has_any;
}

/* `path` is NULL to throw the counts away. Returns 0 or an errno. */
static int drain(const char *path) {
    Record record = {0};
    int error = write_record(&record) && path ? record_append_to(&record, path) : 0;
    record_free(&record);
    return error;
}

static int drain_under_lock(const char *path) {
    if (!training.extras || threads_is_in_vm || process_standing() == PROCESS_OFF_LIMITS)
        return 0;
    int saved_errno = errno;
    lock_take();
    int error = drain(path);
    if (error)
        LIBC(dprintf)(STDERR_FILENO, "aotjit: cannot add to the profile %s: %s\n", path,
                      strerrordesc_np(error));
    lock_release();
    errno = saved_errno;
    return error;
}

void training_save(void) {
    if (!training.is_manual)
        drain_under_lock(training.path);
}

void training_tick(void) {
    if (!training.extras || clock_now_ns() < RELAXED_LOAD(training.checked_ns) + CHECK_NS)
        return;
    RELAXED_STORE(training.checked_ns, clock_now_ns());
    for (Word function = 0; function < aotjit_functions_length; function++)
        if (largest_count(function) >= LARGE_COUNT)
            training_save();
}

void training_forget(void) {
    if (training.extras)
        drain(NULL);
}

EXPORTED int aotjit_profile_save(void) {
    int error = drain_under_lock(training.path);
    if (error)
        errno = error;
    return error ? -1 : 0;
}

EXPORTED void aotjit_profile_clear(void) {
    training.is_manual = true;
    drain_under_lock(NULL);
}
