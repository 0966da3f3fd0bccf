#include "driver/explain/hot_loop.h"

#include "driver/explain/binutils.h"

enum { MOST_SHOWN = 32 };

/* A loop is chosen over the one around it if it has this much of that one's samples. */
static const double INNER_SHARE = 0.5;

/* Of instructions, without the one at `end`. */
typedef struct {
    guint first, end;
} Range;

typedef struct {
    const GArray *instructions;
    guint *before; /* for each instruction and for the end, the samples in those before it */
} Listing;

static guint samples_in(const Listing *listing, Range range) {
    return listing->before[range.end] - listing->before[range.first];
}

static guint index_at(const GArray *instructions, uint64_t offset) {
    guint index = 0;
    while (index + 1 < instructions->len &&
           g_array_index(instructions, Instruction, index + 1).offset <= offset)
        index++;
    return index;
}

static guint *count_before(const GArray *instructions, const GArray *samples) {
    guint *before = g_new0(guint, instructions->len + 1);
    for (guint i = 0; i < samples->len; i++)
        before[index_at(instructions, g_array_index(samples, uint64_t, i)) + 1]++;
    for (guint i = 0; i < instructions->len; i++)
        before[i + 1] += before[i];
    return before;
}

/* Each jump backwards closes one. */
static GArray *find_loops(const GArray *instructions) {
    GArray *loops = g_array_new(false, false, sizeof(Range));
    for (guint i = 0; i < instructions->len; i++) {
        const Instruction *jump = &g_array_index(instructions, Instruction, i);
        if (jump->jumps && jump->target <= jump->offset)
            g_array_append_vals(loops, &(Range){index_at(instructions, jump->target), i + 1}, 1);
    }
    return loops;
}

/* The shortest that has enough of the function's samples; empty if there is none. */
static Range choose_loop(const Listing *listing) {
    g_autoptr(GArray) loops = find_loops(listing->instructions);
    const double enough = INNER_SHARE * listing->before[listing->instructions->len];
    Range chosen = {0};
    for (guint i = 0; i < loops->len; i++) {
        const Range loop = g_array_index(loops, Range, i);
        if (samples_in(listing, loop) >= enough &&
            (!chosen.end || loop.end - loop.first < chosen.end - chosen.first))
            chosen = loop;
    }
    return chosen;
}

static Range hottest_stretch(const Listing *listing, Range whole) {
    Range best = {whole.first, MIN(whole.first + MOST_SHOWN, whole.end)};
    for (Range next = best; next.end <= whole.end; next.first++, next.end++)
        if (samples_in(listing, next) > samples_in(listing, best))
            best = next;
    return best;
}

static json_t *describe_code(const Profile *profile, const Routine *routine, const Listing *listing,
                             Range range) {
    const Instruction *first = &g_array_index(listing->instructions, Instruction, range.first);
    g_autoptr(GArray) addresses = g_array_new(false, false, sizeof(uint64_t));
    for (guint i = 0; i < range.end - range.first; i++)
        g_array_append_vals(addresses, &(uint64_t){routine->address + first[i].offset}, 1);
    g_autoptr(GArray) places =
        routine->binary ? binutils_places(routine->binary, addresses, profile->source) : NULL;
    json_t *code = json_array();
    for (guint i = 0; i < addresses->len; i++) {
        const guint samples = samples_in(listing, (Range){range.first + i, range.first + i + 1});
        json_t *line = json_pack("{sI ss sf}", "offset", (json_int_t)first[i].offset, "text",
                                 first[i].text, "share", (double)samples / profile->samples);
        source_place_describe(places ? g_array_index(places, SourcePlace, i)
                                     : routine_place(routine, first[i].offset),
                              line);
        json_array_append_new(code, line);
    }
    return code;
}

static const Routine *hottest_function(const Profile *profile) {
    for (guint i = 0; i < profile->routines->len; i++)
        if (((Routine *)profile->routines->pdata[i])->bytes)
            return profile->routines->pdata[i];
    return NULL;
}

json_t *hot_loop(const Profile *profile) {
    const Routine *routine = hottest_function(profile);
    g_autoptr(GArray) instructions = routine ? binutils_disassemble(routine) : NULL;
    if (!instructions || instructions->len == 0)
        return NULL;
    g_autofree guint *before = count_before(instructions, routine->samples);
    const Listing listing = {instructions, before};
    const Range loop = choose_loop(&listing),
                range = loop.end ? loop : (Range){0, instructions->len};
    g_autofree char *name =
        g_strconcat(routine->name, routine_is_baseline(routine) ? " (baseline tier)" : "", NULL);
    return json_pack("{ss sb sf si so}", "function", name, "is_loop", loop.end > 0, "share",
                     (double)samples_in(&listing, range) / profile->samples, "length",
                     (int)(range.end - range.first), "code",
                     describe_code(profile, routine, &listing, hottest_stretch(&listing, range)));
}
