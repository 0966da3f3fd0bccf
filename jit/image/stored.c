#include "jit/image/stored.h"

#include "jit/common/training.h"

#include <errno.h>
#include <stdio.h>
#include <sys/file.h>

#define PROFILE_ERROR g_quark_from_static_string("aotjit-profile")

enum { MOST_SEEN = 2048, MOST_NAMED = 5 };

typedef struct Reader {
    Stored *stored;
    StoredFile *file;
    const char *record; /* where the current one starts; NULL between records */
    uint32_t run;       /* NO_INDEX before a record's `run` line */
    StoredFunction *function;
    char **words; /* the rest of the line */
    bool is_malformed;
} Reader;

Stored *stored_new(void) {
    Stored *stored = g_new0(Stored, 1);
    stored->by_key = g_hash_table_new(g_str_hash, g_str_equal);
    stored->run_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    return stored;
}

void stored_free(Stored *stored) {
    g_hash_table_unref(stored->by_key);
    g_hash_table_unref(stored->run_numbers);
    g_strfreev(stored->complaints);
    arena_clear(&stored->arena);
    g_free(stored);
}

static const char *next_word(Reader *reader) {
    reader->is_malformed |= !*reader->words;
    return *reader->words ? *reader->words++ : "";
}

static uint64_t next_number(Reader *reader, uint64_t most) {
    guint64 number = 0;
    reader->is_malformed |=
        !g_ascii_string_to_unsigned(next_word(reader), 10, 0, most, &number, NULL);
    return number;
}

/* Small enough that no sum overflows. */
static uint64_t next_count(Reader *reader) {
    return next_number(reader, (uint64_t)1 << 40);
}

static int64_t next_value(Reader *reader) {
    gint64 value = 0;
    reader->is_malformed |=
        !g_ascii_string_to_signed(next_word(reader), 10, INT64_MIN, INT64_MAX, &value, NULL);
    return value;
}

static StoredFunction *next_function(Reader *reader) {
    Stored *stored = reader->stored;
    const char *key = next_word(reader);
    StoredFunction *function = g_hash_table_lookup(stored->by_key, key);
    if (function)
        return function;
    function = ARENA_NEW(&stored->arena, StoredFunction, 1);
    function->key = arena_printf(&stored->arena, "%s", key);
    function->index = stored->functions.count;
    LIST_PUSH(&stored->arena, stored->functions, function);
    g_hash_table_insert(stored->by_key, (char *)function->key, function);
    return function;
}

static RunSet this_run(const Reader *reader) {
    return (RunSet)1 << reader->run;
}

static void add_work(const Reader *reader, uint64_t amount) {
    reader->function->work += amount;
    reader->stored->run_work[reader->run] += amount;
}

static void read_run(Reader *reader) {
    Stored *stored = reader->stored;
    const char *id = next_word(reader);
    if (!g_hash_table_contains(stored->run_numbers, id)) {
        uint32_t *number = ARENA_NEW(&stored->arena, uint32_t, 1);
        *number = g_hash_table_size(stored->run_numbers) % MOST_RUNS;
        g_hash_table_insert(stored->run_numbers, arena_printf(&stored->arena, "%s", id), number);
    }
    reader->run = *(uint32_t *)g_hash_table_lookup(stored->run_numbers, id);
    stored->was_optimised |= next_number(reader, 1) != 0;
}

static void read_function(Reader *reader) {
    StoredFunction *function = reader->function = next_function(reader);
    uint64_t calls = next_count(reader);
    function->calls += calls;
    function->runs |= this_run(reader);
    add_work(reader, calls);
    if (map_get(&reader->file->has_function, function) == NO_INDEX) {
        map_put(&reader->stored->arena, &reader->file->has_function, function, 0);
        LIST_PUSH(&reader->stored->arena, reader->file->functions, function->index);
    }
}

static Tally *next_tally(Reader *reader, TallyKind kind) {
    StoredFunction *function = reader->function;
    uint32_t node = (uint32_t)next_number(reader, UINT32_MAX);
    const void *key = GSIZE_TO_POINTER(((size_t)node * TALLY_KINDS + kind + 1) * sizeof(void *));
    if (map_get(&function->tally_indexes, key) == NO_INDEX) {
        map_put(&reader->stored->arena, &function->tally_indexes, key, function->tallies.count);
        LIST_PUSH(&reader->stored->arena, function->tallies, (Tally){.kind = kind, .node = node});
    }
    return &function->tallies.items[map_get(&function->tally_indexes, key)];
}

static void read_counts(Reader *reader) {
    Tally *tally = next_tally(reader, TALLY_COUNTS);
    for (uint32_t outcome = 0; *reader->words; outcome++) {
        if (outcome == tally->seen.count)
            LIST_PUSH(&reader->stored->arena, tally->seen, (Seen){.what = outcome});
        uint64_t count = next_count(reader);
        tally->seen.items[outcome].count += count;
        tally->seen.items[outcome].runs |= count ? this_run(reader) : 0;
        add_work(reader, count);
    }
}

static void add_seen(const Reader *reader, Tally *tally, Seen seen) {
    seen.runs = this_run(reader);
    if (!seen.count)
        return;
    LIST_EACH (known, tally->seen) {
        if (known->what == seen.what && known->is_other == seen.is_other &&
            (tally->kind == TALLY_TARGETS || known->runs == seen.runs)) {
            known->count += seen.count;
            known->runs |= seen.runs;
            return;
        }
    }
    if (seen.is_other || tally->seen.count < MOST_SEEN)
        LIST_PUSH(&reader->stored->arena, tally->seen, seen);
    else
        add_seen(reader, tally, (Seen){.is_other = true, .count = seen.count});
}

static void read_site(Reader *reader, TallyKind kind) {
    Tally *tally = next_tally(reader, kind);
    while (reader->words[0] && reader->words[1]) {
        int64_t what = kind == TALLY_TARGETS ? next_function(reader)->index : next_value(reader);
        add_seen(reader, tally, (Seen){.what = what, .count = next_count(reader)});
    }
    add_seen(reader, tally, (Seen){.is_other = true, .count = next_count(reader)});
}

/* Each of these returns what is wrong, or NULL. */

static const char *begin_record(Reader *reader, const char *start, const char *line) {
    if (!g_str_has_prefix(line, PROFILE_MAGIC))
        return "no profile starts here; make one with AOTJIT_OPTIONS=save-profile=FILE";
    if (!g_str_equal(line, PROFILE_MAGIC PROFILE_VERSION))
        return "the profile is not of version " PROFILE_VERSION "; remove it and train again";
    reader->record = start;
    reader->run = NO_INDEX;
    reader->function = NULL;
    return NULL;
}

static const char *read_line(Reader *reader, const char *start, size_t length) {
    g_autofree char *line = g_strndup(start, length);
    if (!reader->record)
        return begin_record(reader, start, line);
    g_auto(GStrv) words = g_strsplit(line, " ", 0);
    reader->words = words;
    const char *kind = next_word(reader);
    if (g_str_equal(kind, "end")) {
        size_t covered = (size_t)(start - reader->record) + strlen(kind);
        if (next_number(reader, UINT64_MAX) != profile_checksum(reader->record, covered))
            return "the profile is damaged: the checksum is wrong; remove it and train again";
        reader->record = NULL;
    } else if (g_str_equal(kind, "run")) {
        read_run(reader);
    } else if (g_str_equal(kind, "function") && reader->run != NO_INDEX) {
        read_function(reader);
    } else if (g_str_equal(kind, "counts") && reader->function) {
        read_counts(reader);
    } else if (g_str_equal(kind, "values") && reader->function) {
        read_site(reader, TALLY_VALUES);
    } else if (g_str_equal(kind, "targets") && reader->function) {
        read_site(reader, TALLY_TARGETS);
    } else {
        reader->is_malformed = true;
    }
    reader->is_malformed |= *reader->words != NULL;
    return reader->is_malformed
               ? "the profile is damaged: this line is malformed; remove it and train again"
               : NULL;
}

/* Stops early in a file that is no profile, which may be huge. The lock waits for a record that is
 * being added. Carriage returns, which git may add, are left out. Returns 0 or an errno. */
static int read_text(const char *path, GString *text) {
    FILE *file = fopen(path, "re");
    if (!file)
        return errno;
    flock(fileno(file), LOCK_SH);
    for (int byte; (byte = getc_unlocked(file)) != EOF;) {
        if (byte != '\r')
            g_string_append_c(text, (char)byte);
        if (text->len == strlen(PROFILE_MAGIC) && !g_str_equal(text->str, PROFILE_MAGIC))
            break;
    }
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    return failure;
}

bool stored_read(Stored *stored, const char *path, GError **error) {
    g_autoptr(GString) contents = g_string_new(NULL);
    int failure = read_text(path, contents);
    if (failure) {
        g_set_error(error, PROFILE_ERROR, 0, "cannot read the profile %s: %s", path,
                    g_strerror(failure));
        return false;
    }
    const char *text = contents->str;
    size_t length = contents->len;
    LIST_PUSH(&stored->arena, stored->files, (StoredFile){.path = path});
    Reader reader = {.stored = stored, .file = &stored->files.items[stored->files.count - 1]};
    const char *problem = NULL;
    unsigned line = 0;
    for (size_t start = 0; start < length && !problem; line++) {
        const char *end = memchr(text + start, '\n', length - start);
        size_t line_length = end ? (size_t)(end - text) - start : length - start;
        problem = read_line(&reader, text + start, line_length);
        start += line_length + 1;
    }
    if (!problem && reader.record)
        problem = "the profile is damaged: it ends in the middle of a record; remove it and train "
                  "again";
    if (problem)
        g_set_error(error, PROFILE_ERROR, 0, "%s:%u: %s", path, line, problem);
    return !problem;
}

static char *name_in(const char *key) {
    return g_strndup(key, strcspn(key, "/"));
}

/* Every program has a `main`, so that name alone does not make a profile this one's. */
static char *judge(const Stored *stored, const StoredFile *file, GHashTable *names) {
    g_autoptr(GString) missing = g_string_new(NULL);
    uint32_t unmatched = 0, familiar = 0;
    LIST_EACH (index, file->functions) {
        const StoredFunction *function = stored->functions.items[*index];
        g_autofree char *name = name_in(function->key);
        familiar += g_hash_table_contains(names, name) &&
                    (!g_str_equal(name, "main") || file->functions.count == 1);
        if (!function->function && ++unmatched <= MOST_NAMED)
            g_string_append_printf(missing, unmatched == 1 ? "%s" : ", %s", name);
    }
    if (!file->functions.count)
        return g_strdup_printf("the profile %s is empty; no training run has ended normally",
                               file->path);
    if (!unmatched)
        return NULL;
    if (!familiar)
        return g_strdup_printf("the profile %s is another program's: this one has none of its "
                               "functions (%s%s)",
                               file->path, missing->str, unmatched > MOST_NAMED ? ", ..." : "");
    return g_strdup_printf("the profile %s is stale: %u of its %u functions changed, or are not in "
                           "this program (%s%s); the rest of it is used",
                           file->path, unmatched, file->functions.count, missing->str,
                           unmatched > MOST_NAMED ? ", ..." : "");
}

void stored_match(Stored *stored, const KeyedList *program) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    LIST_EACH (function, stored->functions)
        (*function)->function = NULL;
    LIST_EACH (keyed, *program) {
        StoredFunction *function = g_hash_table_lookup(stored->by_key, keyed->key);
        if (function)
            function->function = keyed->function;
        g_hash_table_add(names, name_in(keyed->key));
    }
    g_autoptr(GStrvBuilder) complaints = g_strv_builder_new();
    LIST_EACH (file, stored->files) {
        g_autofree char *complaint = judge(stored, file, names);
        if (complaint)
            g_strv_builder_add(complaints, complaint);
    }
    g_strfreev(stored->complaints);
    stored->complaints = g_strv_builder_end(complaints);
}
