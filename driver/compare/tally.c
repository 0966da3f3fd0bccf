#include "driver/compare/tally.h"

void mean_add(Mean *mean, Estimate ratio) {
    if (isnan(ratio.value))
        return;
    mean->log_sum.value += log(ratio.value);
    mean->log_sum.low += log(ratio.low);
    mean->log_sum.high += log(ratio.high);
    mean->count++;
}

Estimate mean_of(Mean mean) {
    return (Estimate){exp(mean.log_sum.value / mean.count), exp(mean.log_sum.low / mean.count),
                      exp(mean.log_sum.high / mean.count)};
}

/* Experiments choose baselines of their own, and speed-ups over those cannot be averaged. */
static bool has_main_baseline(const Pair *pair, const CellSummary *cell) {
    return cell->verdict != VERDICT_NONE &&
           g_strcmp0(cell->group->workload->baseline, pair->first->standings->baseline) == 0;
}

static void tally_add(Tally *tally, const Pair *pair, const Change *change) {
    const CellSummary *before = change->before, *after = change->after;
    tally->verdicts[verdict_of(change->speedup)]++;
    mean_add(&tally->speedup, change->speedup);
    mean_add(&tally->startup, estimate_ratio(after->startup_ns, before->startup_ns));
    mean_add(&tally->memory, estimate_ratio(cell_memory_bytes(after), cell_memory_bytes(before)));
    if (has_main_baseline(pair, before) && has_main_baseline(pair, after)) {
        mean_add(&tally->lead_before, before->speedup);
        mean_add(&tally->lead_after, after->speedup);
    }
}

Tally tally_all(const Pair *pair) {
    Tally tally = {0};
    for (guint i = 0; i < pair->changes->len; i++) {
        const Change *change = &g_array_index(pair->changes, Change, i);
        if (!isnan(change->speedup.value))
            tally_add(&tally, pair, change);
    }
    return tally;
}

static Tally *tally_for(GArray *tallies, const char *variant) {
    for (guint i = 0; i < tallies->len; i++)
        if (g_str_equal(g_array_index(tallies, Tally, i).variant, variant))
            return &g_array_index(tallies, Tally, i);
    const Tally tally = {.variant = variant};
    g_array_append_val(tallies, tally);
    return &g_array_index(tallies, Tally, tallies->len - 1);
}

GArray *tally_variants(const Pair *pair) {
    GArray *tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    for (guint i = 0; i < pair->changes->len; i++) {
        const Change *change = &g_array_index(pair->changes, Change, i);
        if (!isnan(change->speedup.value))
            tally_add(tally_for(tallies, change->before->cell->variant), pair, change);
    }
    return tallies;
}
