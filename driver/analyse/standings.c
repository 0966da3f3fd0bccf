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

/* In comparisons. Those on workloads that our compiler was not tuned on decide. */
typedef struct {
    guint untuned, all;
} BlockSize;

static BlockSize block_size(const Summary *summary, const GroupSummary *model) {
    const guint comparisons = count_compared(model) - 1;
    BlockSize size = {0};
    for (guint i = 0; i < summary->groups->len; i++) {
        const GroupSummary *group = summary->groups->pdata[i];
        if (covers(group, model)) {
            size.all += comparisons;
            size.untuned += group->group->workload->tuned ? 0 : comparisons;
        }
    }
    return size;
}

static bool is_larger(BlockSize size, BlockSize other) {
    return size.untuned != other.untuned ? size.untuned > other.untuned : size.all > other.all;
}

/* A group whose variants make the largest block. */
static const GroupSummary *choose_model(const Summary *summary, bool of_programs) {
    g_autoptr(GPtrArray) tried = g_ptr_array_new();
    const GroupSummary *best = NULL;
    BlockSize largest = {0};
    for (guint i = 0; i < summary->groups->len; i++) {
        GroupSummary *model = summary->groups->pdata[i];
        if (count_compared(model) == 0 || model->group->workload->is_program != of_programs ||
            is_like_any(model, tried))
            continue;
        g_ptr_array_add(tried, model);
        const BlockSize size = block_size(summary, model);
        if (best == NULL || is_larger(size, largest)) {
            best = model;
            largest = size;
        }
    }
    return best;
}

typedef Estimate Combine(const Estimate *estimates, size_t count);

/* From a figure for each group to one for each workload. The caller frees them. */
static Estimate *by_workload(const Standings *standings, const Estimate *figures,
                             Combine *combine) {
    Estimate *combined = g_new(Estimate, standings->workloads->len);
    for (guint i = 0; i < standings->workloads->len; i++) {
        const guint count = ((GPtrArray *)standings->workloads->pdata[i])->len;
        combined[i] = combine(figures, count);
        figures += count;
    }
    return combined;
}

/* Takes `figures`, of which each group has one. */
static Estimate overall(const Standings *standings, Estimate *figures, Combine *combine) {
    g_autofree Estimate *combined = by_workload(standings, figures, combine);
    g_free(figures);
    return combine(combined, standings->workloads->len);
}

typedef Estimate CellFigure(const CellSummary *cell);

static Estimate *figures_of(const Standings *standings, CellFigure *figure, const char *variant) {
    Estimate *figures = g_new(Estimate, standings->groups->len);
    for (guint i = 0; i < standings->groups->len; i++)
        figures[i] = figure(summary_find_cell(standings->groups->pdata[i], variant));
    return figures;
}

static Estimate speedup_of(const CellSummary *cell) {
    return cell->speedup;
}

static Estimate best_aot_speedup_of(const CellSummary *cell) {
    return cell->best_aot_speedup;
}

static Estimate time_to_peak_of(const CellSummary *cell) {
    return cell->time_to_peak_ns;
}

static Estimate break_even_calls_of(const CellSummary *cell) {
    return (Estimate){cell->break_even_calls, NAN, NAN};
}

static Estimate break_even_time_of(const CellSummary *cell) {
    return (Estimate){total_time_ns(cell, cell->break_even_calls), NAN, NAN};
}

static Estimate median_figure(const Standings *standings, CellFigure *figure, const char *variant) {
    return overall(standings, figures_of(standings, figure, variant), estimate_median_of);
}

static Record record_of(const Standings *standings, CellFigure *lead, const char *variant) {
    const guint groups = standings->groups->len, workloads = standings->workloads->len;
    g_autofree Estimate *leads = figures_of(standings, lead, variant);
    g_autofree Estimate *means = by_workload(standings, leads, estimate_mean_of);
    Record record = {.mean = estimate_mean_of(means, workloads),
                     .median = workloads > 1 ? estimate_median_of(means, workloads).value
                                             : estimate_median_of(leads, groups).value};
    for (guint i = 0; i < groups; i++)
        record.cases[verdict_of(leads[i])]++;
    for (guint i = 0; i < workloads; i++)
        record.workloads[verdict_of(means[i])]++;
    return record;
}

static void add_standing(Standings *standings, const char *variant) {
    Standing standing = {
        .variant = variant,
        .over_baseline = record_of(standings, speedup_of, variant),
        .over_best_aot = record_of(standings, best_aot_speedup_of, variant),
        .startup_ns = median_figure(standings, summary_startup, variant),
        .time_to_peak_ns = median_figure(standings, time_to_peak_of, variant),
        .break_even_calls = median_figure(standings, break_even_calls_of, variant).value,
        .break_even_ns = median_figure(standings, break_even_time_of, variant).value,
    };
    for (guint i = 0; i < standings->groups->len; i++) {
        const CellSummary *cell = summary_find_cell(standings->groups->pdata[i], variant);
        if (i == 0 || cell->speedup.value > standing.best->speedup.value)
            standing.best = cell;
        if (i == 0 || cell->speedup.value < standing.worst->speedup.value)
            standing.worst = cell;
    }
    g_array_append_val(standings->variants, standing);
}

/* A workload's groups come one after another. */
static void add_group(Standings *standings, GroupSummary *group) {
    GPtrArray *groups = standings->groups, *workloads = standings->workloads;
    if (groups->len == 0 ||
        ((GroupSummary *)groups->pdata[groups->len - 1])->group->workload != group->group->workload)
        g_ptr_array_add(workloads, g_ptr_array_new());
    g_ptr_array_add(workloads->pdata[workloads->len - 1], group);
    g_ptr_array_add(groups, group);
}

static Standings *empty_standings(bool of_programs, const char *baseline) {
    Standings *standings = g_new(Standings, 1);
    *standings = (Standings){of_programs, baseline, g_ptr_array_new(),
                             g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                             g_array_new(FALSE, FALSE, sizeof(Standing))};
    return standings;
}

Standings *standings_new(const Summary *summary, bool of_programs) {
    const GroupSummary *model = choose_model(summary, of_programs);
    if (model == NULL)
        return empty_standings(of_programs, NULL);
    Standings *standings = empty_standings(of_programs, model->group->workload->baseline);
    for (guint i = 0; i < summary->groups->len; i++)
        if (covers(summary->groups->pdata[i], model))
            add_group(standings, summary->groups->pdata[i]);
    for (guint i = 0; i < model->cells->len; i++)
        if (is_compared(model->cells->pdata[i]))
            add_standing(standings, ((CellSummary *)model->cells->pdata[i])->cell->variant);
    return standings;
}

Standings *standings_of_workload(const WorkloadSummary *workload) {
    return standings_new(&(Summary){.groups = workload->groups}, workload->workload->is_program);
}

Standings *standings_subset(const Standings *standings, bool (*keep)(const Group *group)) {
    Standings *subset = empty_standings(standings->of_programs, standings->baseline);
    for (guint i = 0; i < standings->groups->len; i++)
        if (keep(((GroupSummary *)standings->groups->pdata[i])->group))
            add_group(subset, standings->groups->pdata[i]);
    for (guint i = 0; subset->groups->len > 0 && i < standings->variants->len; i++)
        add_standing(subset, g_array_index(standings->variants, Standing, i).variant);
    return subset;
}

void standings_free(Standings *standings) {
    g_ptr_array_unref(standings->groups);
    g_ptr_array_unref(standings->workloads);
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
    return overall(standings, leads_of(standings, summary_speedup, reference, variant),
                   estimate_mean_of);
}

static Estimate startup_lead(const CellSummary *reference, const CellSummary *cell) {
    return estimate_ratio(reference->startup_ns, cell->startup_ns);
}

Estimate standings_startup_lead(const Standings *standings, const char *reference,
                                const char *variant) {
    return overall(standings, leads_of(standings, startup_lead, reference, variant),
                   estimate_mean_of);
}

Estimate standings_break_even(const Standings *standings, const char *variant) {
    return overall(standings,
                   leads_of(standings, break_even_estimate, standings->baseline, variant),
                   estimate_median_of);
}
