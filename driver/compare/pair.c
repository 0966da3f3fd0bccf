#include "driver/compare/pair.h"

#include "driver/report/common/machine.h"

/* One name may stand for several models, as on a cloud machine. */
static char *cpu_beside(const Run *run, const Run *other) {
    g_autofree char *name = machine_cpu(run);
    g_autofree char *other_name = machine_cpu(other);
    const char *model = field_text(run->machine, "cpu_model");
    if (g_str_equal(name, other_name) && *model != '\0' &&
        !g_str_equal(model, field_text(other->machine, "cpu_model")))
        return g_strdup_printf("%s (%s)", field_text(run->machine, "cpu"), model);
    return g_steal_pointer(&name);
}

Pair pair_new(const Results *first, const char *first_name, const Results *later,
              const char *later_name) {
    const char *rounds = field_text(first->run->settings, "rounds");
    Pair pair = {
        .first = first,
        .later = later,
        .first_name = first_name,
        .later_name = later_name,
        .first_cpu = cpu_beside(first->run, later->run),
        .later_cpu = cpu_beside(later->run, first->run),
        .same_rounds =
            *rounds != '\0' && g_str_equal(rounds, field_text(later->run->settings, "rounds")),
        .change_of = g_hash_table_new(NULL, NULL),
    };
    pair.changes = changes_between(first->summary, later->summary, pair.same_rounds);
    for (guint i = 0; i < pair.changes->len; i++) {
        Change *change = &g_array_index(pair.changes, Change, i);
        g_hash_table_insert(pair.change_of, (void *)change->before, change);
    }
    return pair;
}

void pair_clear(Pair *pair) {
    g_free(pair->first_cpu);
    g_free(pair->later_cpu);
    g_array_unref(pair->changes);
    g_hash_table_unref(pair->change_of);
}

bool pair_has_one_cpu(const Pair *pair) {
    return g_str_equal(pair->first_cpu, pair->later_cpu);
}

const Change *pair_find_change(const Pair *pair, const CellSummary *before) {
    return g_hash_table_lookup(pair->change_of, before);
}

const Finding *pair_find_finding(const Pair *pair, const Finding *before) {
    for (guint i = 0; i < pair->later->findings->len; i++) {
        const Finding *after = pair->later->findings->pdata[i];
        if (g_str_equal(before->experiment, after->experiment) &&
            g_str_equal(before->runtime, after->runtime))
            return after;
    }
    return NULL;
}
