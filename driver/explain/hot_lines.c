#include "driver/explain/hot_lines.h"

#include "driver/explain/binutils.h"

enum { MOST_LINES = 12 };
static const double LEAST_SHARE = 0.02;

typedef struct {
    json_t *rows; /* by place or by text */
    const Profile *profile;
    guint column, columns;
} Tally;

static bool is_workloads(const Profile *profile, const char *binary) {
    return binary && g_str_has_prefix(binary, profile->program->workspace->path);
}

/* An interrupt waits for the instruction that is under way, so a sample has the next one's address.
 */
static uint64_t blamed_offset(const Routine *routine, guint sample) {
    return MAX(g_array_index(routine->samples, uint64_t, sample), 1) - 1;
}

static char *describe_lineless(const Profile *profile, const Routine *routine) {
    if (routine->code)
        return g_strdup_printf("%s, in %s", routine->name,
                               routine_is_baseline(routine) ? "the baseline tier"
                                                            : "generated code");
    if (!routine->binary)
        return g_strdup("code that was loaded or generated as it ran");
    g_autofree char *file = g_filename_display_basename(routine->binary);
    if (!*routine->name)
        return g_strdup_printf("in %s",
                               is_workloads(profile, routine->binary) ? "no symbol" : file);
    return is_workloads(profile, routine->binary)
               ? g_strdup(routine->name)
               : g_strdup_printf("%s, in %s", routine->name, file);
}

static void count(const Tally *tally, const Routine *routine, SourcePlace place) {
    g_autofree char *key = place.file ? g_strdup_printf("%s:%d", place.file, place.line)
                                      : describe_lineless(tally->profile, routine);
    json_t *row = json_object_get(tally->rows, key);
    if (!row) {
        g_autofree char *text =
            place.file ? source_line_text(tally->profile->source, place) : g_strdup(key);
        row = json_pack("{ss s[]}", "text", text, "shares");
        source_place_describe(place, row);
        for (guint i = 0; i < tally->columns; i++)
            json_array_append_new(json_object_get(row, "shares"), json_real(0));
        json_object_set_new_nocheck(tally->rows, key, row);
    }
    json_t *share = json_array_get(json_object_get(row, "shares"), tally->column);
    json_real_set(share, json_real_value(share) + 1.0 / tally->profile->samples);
}

/* All at once, since addr2line takes long to read a large program. */
static void count_binary(const Tally *tally, const char *binary) {
    const Profile *profile = tally->profile;
    g_autoptr(GArray) addresses = g_array_new(false, false, sizeof(uint64_t));
    g_autoptr(GPtrArray) owners = g_ptr_array_new();
    for (guint r = 0; r < profile->routines->len; r++) {
        Routine *routine = profile->routines->pdata[r];
        for (guint i = 0; g_strcmp0(routine->binary, binary) == 0 && i < routine->samples->len;
             i++) {
            const uint64_t address = routine->address + blamed_offset(routine, i);
            g_array_append_val(addresses, address);
            g_ptr_array_add(owners, routine);
        }
    }
    g_autoptr(GArray) places = binutils_places(binary, addresses, profile->source);
    for (guint i = 0; i < places->len; i++)
        count(tally, owners->pdata[i], g_array_index(places, SourcePlace, i));
}

static void count_profile(const Tally *tally) {
    g_autoptr(GHashTable) counted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint r = 0; r < tally->profile->routines->len; r++) {
        const Routine *routine = tally->profile->routines->pdata[r];
        if (!is_workloads(tally->profile, routine->binary))
            for (guint i = 0; i < routine->samples->len; i++)
                count(tally, routine, routine_place(routine, blamed_offset(routine, i)));
        else if (g_hash_table_add(counted, routine->binary))
            count_binary(tally, routine->binary);
    }
}

static double total_share(const json_t *row) {
    const json_t *shares = json_object_get(row, "shares");
    double total = 0;
    for (size_t i = 0; i < json_array_size(shares); i++)
        total += json_real_value(json_array_get(shares, i));
    return total;
}

static int hottest_first(const void *left, const void *right) {
    const double a = total_share(*(json_t *const *)left), b = total_share(*(json_t *const *)right);
    return (a < b) - (a > b);
}

json_t *hot_lines(const GPtrArray *profiles) {
    g_autoptr(json_t) rows = json_object();
    for (guint i = 0; i < profiles->len; i++)
        count_profile(&(Tally){rows, profiles->pdata[i], i, profiles->len});
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (void *at = json_object_iter(rows); at; at = json_object_iter_next(rows, at))
        if (total_share(json_object_iter_value(at)) >= LEAST_SHARE)
            g_ptr_array_add(sorted, json_object_iter_value(at));
    g_ptr_array_sort(sorted, hottest_first);
    json_t *lines = json_array();
    for (guint i = 0; i < MIN(sorted->len, MOST_LINES); i++)
        json_array_append(lines, sorted->pdata[i]);
    return lines;
}
