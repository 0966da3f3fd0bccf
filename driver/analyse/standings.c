#include "driver/analyse/standings.h"

#include "driver/analyse/break_even.h"

static bool is_compared(const CellSummary *cell) {
    return cell != NULL && cell->verdict != VERDICT_NONE;
}

static guint count_compared(const GroupSummary *group) {
    guint count = 0;
    for (guint i = 0; i < group->cells->len; i++)
        count += is_compared(group->cells->pdata[i]);
    return count;
}

/* Whether `group` makes every comparison that `model` makes. */
static bool covers(const GroupSummary *group, const GroupSummary *model) {
    if (g_strcmp0(group->group->workload->baseline, model->group->workload->baseline) != 0 ||
        group->group->workload->is_program != model->group->workload->is_program)
        return false;
    for (guint i = 0; i < model->cells->len; i++) {
        const CellSummary *cell = model->cells->pdata[i];
        if (is_compared(cell) && !is_compared(summary_find_cell(group, cell->cell->variant)))
            return false;
    }
    return true;
}

static bool is_like_any(const GroupSummary *group, const GPtrArray *others) {
    for (guint i = 0; i < others->len; i++)
        if (covers(group, others->pdata[i]) && covers(others->pdata[i], group))
            return true;
    return false;
}

/* A group whose variants make the largest block. */
static const GroupSummary *choose_model(const Summary *summary, bool of_programs) {
    g_autoptr(GPtrArray) tried = g_ptr_array_new();
    const GroupSummary *best = NULL;
    guint most_comparisons = 0;
    for (guint i = 0; i < summary->groups->len; i++) {
        GroupSummary *model = summary->groups->pdata[i];
        const guint variants = count_compared(model);
        if (variants == 0 || model->group->workload->is_program != of_programs ||
            is_like_any(model, tried))
            continue;
        g_ptr_array_add(tried, model);
        guint comparisons = 0;
        for (guint g = 0; g < summary->groups->len; g++)
            comparisons += covers(summary->groups->pdata[g], model) ? variants - 1 : 0;
        if (best == NULL || comparisons > most_comparisons) {
            best = model;
            most_comparisons = comparisons;
        }
    }
    return best;
}

static Standing standing_of(const Standings *standings, const char *variant) {
    const guint count = standings->groups->len;
    g_autofree Estimate *startups = g_new(Estimate, count);
    g_autofree Estimate *peaks = g_new(Estimate, count);
    g_autofree double *even_calls = g_new(double, count);
    g_autofree double *even_times = g_new(double, count);
    Standing standing = {.variant = variant};
    for (guint i = 0; i < count; i++) {
        const CellSummary *cell = summary_find_cell(standings->groups->pdata[i], variant);
        standing.verdicts[cell->verdict]++;
        if (i == 0 || cell->speedup.value > standing.best->speedup.value)
            standing.best = cell;
        if (i == 0 || cell->speedup.value < standing.worst->speedup.value)
            standing.worst = cell;
        startups[i] = cell->startup_ns;
        peaks[i] = cell->time_to_peak_ns;
        even_calls[i] = cell->break_even_calls;
        even_times[i] = total_time_ns(cell, cell->break_even_calls);
    }
    standing.speedup = standings_speedup(standings, standings->baseline, variant);
    standing.startup_ns = estimate_median_of(startups, count);
    standing.time_to_peak_ns = estimate_median_of(peaks, count);
    standing.break_even_calls = median_of(even_calls, count);
    standing.break_even_ns = median_of(even_times, count);
    return standing;
}

Standings *standings_new(const Summary *summary, bool of_programs) {
    Standings *standings = g_new(Standings, 1);
    *standings = (Standings){of_programs, NULL, g_ptr_array_new(),
                             g_array_new(FALSE, FALSE, sizeof(Standing))};
    const GroupSummary *model = choose_model(summary, of_programs);
    if (model == NULL)
        return standings;

    standings->baseline = model->group->workload->baseline;
    for (guint i = 0; i < summary->groups->len; i++)
        if (covers(summary->groups->pdata[i], model))
            g_ptr_array_add(standings->groups, summary->groups->pdata[i]);
    for (guint i = 0; i < model->cells->len; i++) {
        const CellSummary *cell = model->cells->pdata[i];
        if (!is_compared(cell))
            continue;
        const Standing standing = standing_of(standings, cell->cell->variant);
        g_array_append_val(standings->variants, standing);
    }
    return standings;
}

void standings_free(Standings *standings) {
    g_ptr_array_unref(standings->groups);
    g_array_unref(standings->variants);
    g_free(standings);
}

const Standing *standings_find(const Standings *standings, const char *variant) {
    for (guint i = 0; i < standings->variants->len; i++)
        if (g_str_equal(g_array_index(standings->variants, Standing, i).variant, variant))
            return &g_array_index(standings->variants, Standing, i);
    return NULL;
}

typedef Estimate Lead(const CellSummary *reference, const CellSummary *cell);

static Estimate *leads_of(const Standings *standings, Lead *lead, const char *reference,
                          const char *variant) {
    Estimate *leads = g_new(Estimate, standings->groups->len);
    for (guint i = 0; i < standings->groups->len; i++) {
        const GroupSummary *group = standings->groups->pdata[i];
        leads[i] = lead(summary_find_cell(group, reference), summary_find_cell(group, variant));
    }
    return leads;
}

Estimate standings_speedup(const Standings *standings, const char *reference, const char *variant) {
    g_autofree Estimate *leads = leads_of(standings, summary_speedup, reference, variant);
    return estimate_mean_of(leads, standings->groups->len);
}

static Estimate startup_lead(const CellSummary *reference, const CellSummary *cell) {
    return estimate_ratio(reference->startup_ns, cell->startup_ns);
}

Estimate standings_startup_lead(const Standings *standings, const char *reference,
                                const char *variant) {
    g_autofree Estimate *leads = leads_of(standings, startup_lead, reference, variant);
    return estimate_mean_of(leads, standings->groups->len);
}

Estimate standings_break_even(const Standings *standings, const char *variant) {
    g_autofree Estimate *calls =
        leads_of(standings, break_even_estimate, standings->baseline, variant);
    return estimate_median_of(calls, standings->groups->len);
}
