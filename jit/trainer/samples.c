#include "jit/trainer/samples.h"

#include "jit/image/stored.h"

/* Unrelated programs share a few small functions. */
enum { FAMILIAR_BRANCHES = 50 };

static bool read_sample(Arena *arena, const char *line, Sample *sample) {
    g_auto(GStrv) words = g_strsplit(line, " ", 0);
    guint64 node;
    if (g_strv_length(words) < 3 ||
        !g_ascii_string_to_unsigned(words[1], 10, 0, UINT32_MAX, &node, NULL))
        return false;
    char *end;
    Branch branch = {
        .node = (uint32_t)node, .by_llvm = g_ascii_strtod(words[2], &end), .is_settled = !words[3]};
    unsigned bars = 0;
    for (char **word = words + 3; *word; word++) {
        if (g_str_equal(*word, "|"))
            bars++;
        else if (bars == 1 || bars == 2)
            LIST_PUSH(arena, branch.ways[bars - 1], g_intern_string(*word));
        else
            return false;
    }
    *sample = (Sample){.function = g_intern_string(words[0]), .branch = branch};
    return (branch.is_settled || bars == 2) && !*end && branch.by_llvm >= 0 && branch.by_llvm <= 1;
}

static void find_counts(const Stored *profile, Sample *sample) {
    const StoredFunction *function = g_hash_table_lookup(profile->by_key, sample->function);
    if (!function)
        return;
    LIST_EACH (tally, function->tallies)
        if (tally->kind == TALLY_COUNTS && tally->node == sample->branch.node &&
            tally->seen.count == 2)
            for (unsigned way = 0; way < 2; way++)
                sample->counts[way] = (double)tally->seen.items[way].count;
}

bool samples_read(Arena *arena, const char *branches_path, const char *profile_path,
                  Samples *samples, GError **error) {
    g_autoptr(Stored) profile = stored_new();
    g_autofree char *text = NULL;
    if ((profile_path && !stored_read(profile, profile_path, error)) ||
        !g_file_get_contents(branches_path, &text, NULL, error))
        return false;
    /* A function is listed again for each program that it was linked into. */
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) lines = g_strsplit_set(g_strchomp(text), "\n", 0);
    for (unsigned i = 0; lines[i]; i++) {
        Sample sample;
        if (!read_sample(arena, lines[i], &sample)) {
            g_set_error(error, MODEL_ERROR, 0, "%s:%u: this is no line of --save-branches",
                        branches_path, i + 1);
            return false;
        }
        if (!g_hash_table_add(listed,
                              g_strdup_printf("%s %u", sample.function, sample.branch.node)))
            continue;
        find_counts(profile, &sample);
        samples->executions += sample.counts[0] + sample.counts[1];
        LIST_PUSH(arena, samples->all, sample);
    }
    return true;
}

/* Even odds are a coin's toss. */
static double misses_of(const Sample *sample, double chance) {
    return chance == 0.5 ? (sample->counts[0] + sample->counts[1]) / 2
                         : sample->counts[chance > 0.5];
}

Misses samples_misses(const Samples *samples, const Model *model) {
    Misses misses = {0};
    LIST_EACH (sample, samples->all) {
        misses.by_model += misses_of(sample, model_predict(model, &sample->branch));
        misses.by_llvm += misses_of(sample, sample->branch.by_llvm);
        misses.by_llvm_and_order += sample->counts[sample->branch.by_llvm >= 0.5];
        misses.at_best += MIN(sample->counts[0], sample->counts[1]);
    }
    double all = samples->executions;
    return (Misses){misses.by_model / all, misses.by_llvm / all, misses.by_llvm_and_order / all,
                    misses.at_best / all};
}

bool samples_are_familiar(const Samples *samples, const Model *model) {
    uint32_t known = 0;
    LIST_EACH (sample, samples->all)
        known += g_hash_table_contains(model->functions, sample->function) != FALSE;
    return known >= FAMILIAR_BRANCHES || known > samples->all.count / 2;
}
