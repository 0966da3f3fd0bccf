#include "driver/compare/gate.h"

#include "driver/compare/noise.h"
#include "driver/report/common/names.h"
#include "driver/support/error.h"
#include "driver/support/strings.h"
#include "driver/text/units.h"

enum { MOST_LISTED = 25, LEAST_ADVISED_PROCESSES = 20 };

static const struct {
    const char *option;
    const char *label;
    const char *noun;
    const char *verb, *more; /* "takes 20% longer" */
    Estimate (*of_cell)(const CellSummary *cell);
    Figure (*format)(double);
    double one_process_factor; /* one process gives no interval, and is trusted within this */
} COSTS[] = {
    [COST_TIME] = {"fail-if-slower", "slower", "time", "takes", "longer", summary_steady,
                   format_time, 2},
    [COST_STARTUP] = {"fail-if-startup-slower", "start-up", "start-up time", "takes",
                      "longer to start", summary_startup, format_time, 2},
    [COST_MEMORY] = {"fail-if-more-memory", "memory", "memory", "needs", "more memory",
                     cell_memory_bytes, format_bytes, 1.2},
};

const char *gate_option(Cost cost) {
    return COSTS[cost].option;
}

typedef enum {
    OVER_LIMIT,
    CHANGED,
    BROKEN,
    UNCHECKED,
    UNFINISHED,
    UNDECIDED,
    OBSTACLE_COUNT
} Obstacle;

static const struct {
    const char *label;
    const char *counted;
} OBSTACLES[] = {
    [OVER_LIMIT] = {NULL, "cells over the limit"},
    [CHANGED] = {"checksum", "cells with another result"},
    [BROKEN] = {"failed", "cells that newly failed"},
    [UNCHECKED] = {"unchecked", "cells that could not be checked"},
    [UNFINISHED] = {"unfinished", "unfinished runs"},
    [UNDECIDED] = {"cannot tell", "cells too noisy to tell"},
};

typedef struct {
    Limits limits;
    guint counts[OBSTACLE_COUNT];
    guint checked;
    json_t *objections;
} Gate;

static void add_objection(Gate *gate, const char *label, const char *tone, const char *text) {
    json_array_append_new(gate->objections,
                          json_pack("{ss ss ss}", "label", label, "tone", tone, "text", text));
}

/* `label` may be NULL for the obstacle's own. */
static G_GNUC_PRINTF(4, 5) void object(Gate *gate, Obstacle obstacle, const char *label,
                                       const char *format, ...) {
    if (gate->counts[obstacle]++ >= MOST_LISTED && obstacle != OVER_LIMIT)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add_objection(gate, label != NULL ? label : OBSTACLES[obstacle].label,
                  obstacle == UNDECIDED ? "warning" : "failed", text);
}

/* The cost after over the cost before. A `no-work` cell's time is an upper bound of its work's,
 * which is enough to see that it has not grown, or that it has. */
static Estimate growth_of(const Change *change, Cost cost) {
    const Estimate gain =
        cost == COST_TIME && summary_is_ok(change->before) && summary_is_ok(change->after)
            ? change->speedup
            : estimate_ratio(COSTS[cost].of_cell(change->before),
                             COSTS[cost].of_cell(change->after));
    const double value = 1 / gain.value, trust = COSTS[cost].one_process_factor;
    if (isnan(gain.low))
        return (Estimate){value, value / trust, value * trust};
    return (Estimate){value, 1 / gain.high, 1 / gain.low};
}

/* As when a run is put beside a copy of itself. */
static bool is_same_measurement(Estimate before, Estimate after) {
    return before.value == after.value && before.low == after.low && before.high == after.high;
}

static void check_limit(Gate *gate, const Pair *pair, const Change *change, Cost cost,
                        const char *name) {
    const Estimate before = COSTS[cost].of_cell(change->before),
                   after = COSTS[cost].of_cell(change->after);
    const Figure was = COSTS[cost].format(before.value), is = COSTS[cost].format(after.value);
    const Estimate growth = growth_of(change, cost);
    const double limit = 1 + gate->limits.percent[cost] / 100;
    const double noise = cost == COST_MEMORY ? 1 : noise_factor(pair);
    if (growth.high <= limit || is_same_measurement(before, after))
        return;
    if (isnan(after.value))
        object(gate, UNCHECKED, NULL, "%s has no figure for its %s in %s", name, COSTS[cost].noun,
               pair->later_name);
    else if (growth.low > limit * noise)
        object(gate, OVER_LIMIT, COSTS[cost].label, "%s %s %s %s in %s: %s, up from %s", name,
               COSTS[cost].verb, format_percent(growth.value - 1).text, COSTS[cost].more,
               pair->later_name, is.text, was.text);
    else
        object(gate, UNDECIDED, NULL, "%s: %s in %s against %s is %s the %s, but may be %s to %s",
               name, is.text, pair->later_name, was.text, format_ratio(growth.value).text,
               COSTS[cost].noun, format_ratio(growth.low / noise).text,
               format_ratio(growth.high * noise).text);
}

static bool is_limited(const Gate *gate, const Change *change, Cost cost) {
    if (isnan(gate->limits.percent[cost]))
        return false;
    return cost == COST_TIME ? summary_is_ok(change->before) || summary_is_ok(change->after)
                             : !isnan(COSTS[cost].of_cell(change->before).value);
}

static void check_costs(Gate *gate, const Pair *pair, const Change *change, const char *name) {
    bool checked = false;
    for (Cost cost = 0; cost < COST_COUNT; cost++) {
        if (!is_limited(gate, change, cost))
            continue;
        checked = true;
        if (cost == COST_TIME && (is_unsettled(change->before) || is_unsettled(change->after)))
            object(gate, UNCHECKED, "not settled",
                   "%s has no steady time in %s; measure it with a larger --min-time", name,
                   is_unsettled(change->before) ? pair->first_name : pair->later_name);
        else
            check_limit(gate, pair, change, cost, name);
    }
    gate->checked += checked;
}

static void check_cell(Gate *gate, const Pair *pair, const CellSummary *before) {
    const Change *change = pair_find_change(pair, before);
    g_autofree char *name = cell_name(before);
    const Cell *after = change != NULL ? change->after->cell : NULL;
    if (after == NULL)
        object(gate, UNCHECKED, "missing", "%s is not in %s", name, pair->later_name);
    else if (!cell_has_samples(after))
        object(gate, cell_failed(after) ? BROKEN : UNCHECKED, cell_status_name(after->status),
               "%s in %s%s%s", name, pair->later_name, after->message != NULL ? ": " : "",
               after->message != NULL ? after->message : "");
    else if (change_alters_checksum(change))
        object(gate, CHANGED, NULL, "%s computes another result in %s", name, pair->later_name);
    else
        check_costs(gate, pair, change, name);
}

static void check_finished(Gate *gate, const char *name, const Run *run) {
    if ((int)run->groups->len < run->planned_groups)
        object(gate, UNFINISHED, NULL, "%s has %u of its %d cases; finish it with bench --resume",
               name, run->groups->len, run->planned_groups);
}

static void advise_on_noise(Gate *gate, const Pair *pair, guint processes) {
    g_autofree char *noise = noise_describe(pair);
    g_autofree char *text = g_strdup_printf(
        "%s Measure both runs again on a quieter machine or with --processes %u, or choose a limit "
        "above the noise.",
        noise, CLAMP(2 * processes, (guint)LEAST_ADVISED_PROCESSES, (guint)MAX_ROUNDS));
    add_objection(gate, "noise", "warning", text);
}

static void check_pair(Gate *gate, const Pair *pair) {
    check_finished(gate, pair->later_name, pair->later->run);
    const guint undecided_before = gate->counts[UNDECIDED];
    guint processes = 0;
    for (guint i = 0; i < pair->first->summary->cells->len; i++) {
        const CellSummary *cell = pair->first->summary->cells->pdata[i];
        if (cell_has_samples(cell->cell))
            check_cell(gate, pair, cell);
        processes = MAX(processes, cell->processes->len);
    }
    if (gate->counts[UNDECIDED] > undecided_before)
        advise_on_noise(gate, pair, processes);
}

static bool has_shared_figure(const Pair *pair, Cost cost) {
    for (guint i = 0; i < pair->changes->len; i++) {
        const Change *change = &g_array_index(pair->changes, Change, i);
        if (!isnan((cost == COST_TIME ? change->speedup : growth_of(change, cost)).value))
            return true;
    }
    return false;
}

static bool can_check(const GArray *pairs, Limits limits, GError **error) {
    for (guint i = 0; i < pairs->len; i++) {
        const Pair *pair = &g_array_index(pairs, Pair, i);
        for (Cost cost = 0; cost < COST_COUNT; cost++)
            if (!isnan(limits.percent[cost]) && !has_shared_figure(pair, cost))
                return fail(error, STATUS_FAILED,
                            "no cell has %s%s in both %s and %s, so --%s can check nothing",
                            cost == COST_MEMORY ? "its " : "a ", COSTS[cost].noun, pair->first_name,
                            pair->later_name, COSTS[cost].option);
    }
    return true;
}

/* `options` is the limits as they were given. */
static bool conclude(const Gate *gate, const char *options, GError **error) {
    g_autoptr(GPtrArray) counts = strings_new();
    for (int i = 0; i < OBSTACLE_COUNT; i++)
        if (gate->counts[i] > 0)
            strings_addf(counts, "%s: %u", OBSTACLES[i].counted, gate->counts[i]);
    g_autofree char *list = g_strjoinv("; ", (char **)counts->pdata);
    if (counts->len == 1 && gate->counts[UNDECIDED] > 0)
        return fail(error, STATUS_UNDECIDED, "cannot tell whether %s is kept; %s", options, list);
    return counts->len == 0 || fail(error, STATUS_FAILED, "%s: %s", options, list);
}

/* Takes `objections`. A comment on a pull request has room for the first few only. */
static json_t *objections_view(json_t *objections) {
    json_t *first = json_array();
    for (size_t i = 0; i < MIN(json_array_size(objections), MOST_LISTED); i++)
        json_array_append(first, json_array_get(objections, i));
    json_t *view = json_pack("{so so}", "objections", objections, "first_objections", first);
    if (json_array_size(objections) > MOST_LISTED)
        field_printf(view, "more_objections", "%zu", json_array_size(objections) - MOST_LISTED);
    return view;
}

json_t *gate_check(const GArray *pairs, Limits limits, GError **error) {
    g_autoptr(GString) options = g_string_new(NULL);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (Cost cost = 0; cost < COST_COUNT; cost++) {
        if (isnan(limits.percent[cost]))
            continue;
        g_string_append_printf(options, "%s--%s %g", options->len > 0 ? " " : "",
                               COSTS[cost].option, limits.percent[cost]);
        g_string_append_printf(kept, "%s%s over %g%% %s", kept->len > 0 ? " or " : "",
                               COSTS[cost].verb, limits.percent[cost], COSTS[cost].more);
    }
    if (options->len == 0)
        return NULL;

    const Pair *all = (const Pair *)pairs->data;
    Gate gate = {.limits = limits, .objections = json_array()};
    check_finished(&gate, all->first_name, all->first->run);
    for (const Pair *pair = all; pair < all + pairs->len; pair++)
        check_pair(&gate, pair);
    json_t *view = objections_view(gate.objections);
    GError *cause = NULL;
    if (can_check(pairs, limits, &cause) && conclude(&gate, options->str, &cause)) {
        field_set(view, "outcome", "passed");
        field_printf(view, "sentence",
                     "Passed: the results agree, and no cell %s. Cells checked: %u.", kept->str,
                     gate.checked);
        return view;
    }
    const bool undecided = cause->code == STATUS_UNDECIDED;
    field_set(view, "outcome", undecided ? "undecided" : "failed");
    field_printf(view, "sentence", "%s: %s.", undecided ? "Undecided" : "Failed", cause->message);
    g_propagate_error(error, cause);
    return view;
}
