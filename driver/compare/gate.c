#include "driver/compare/gate.h"

#include "driver/compare/noise.h"
#include "driver/report/names.h"
#include "driver/support/error.h"
#include "driver/support/strings.h"
#include "driver/text/terminal.h"
#include "driver/text/units.h"

#include <stdio.h>

enum { MOST_PRINTED = 25, MARGIN = 14, LEAST_ADVISED_PROCESSES = 20 };

/* One process gives no interval, and is trusted within this factor. */
static const double ONE_PROCESS_FACTOR = 2;

typedef enum { SLOWER, CHANGED, BROKEN, UNCHECKED, UNFINISHED, UNDECIDED, OBSTACLE_COUNT } Obstacle;

static const struct {
    const char *label;
    const char *counted;
} OBSTACLES[] = {
    [SLOWER] = {"slower", "cells over the limit"},
    [CHANGED] = {"checksum", "cells with another result"},
    [BROKEN] = {"failed", "cells that newly failed"},
    [UNCHECKED] = {"unchecked", "cells that could not be checked"},
    [UNFINISHED] = {"unfinished", "unfinished runs"},
    [UNDECIDED] = {"cannot tell", "cells too noisy to tell"},
};

typedef struct {
    double limit; /* a factor: 1.1 for 10% */
    guint counts[OBSTACLE_COUNT];
    guint passed;
} Gate;

/* `label` may be NULL for the obstacle's own. */
static G_GNUC_PRINTF(4, 5) void object(Gate *gate, Obstacle obstacle, const char *label,
                                       const char *format, ...) {
    if (gate->counts[obstacle]++ >= MOST_PRINTED && obstacle != SLOWER)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    terminal_item(label != NULL ? label : OBSTACLES[obstacle].label,
                  obstacle == UNDECIDED ? "warning" : "failed", MARGIN, text);
}

/* Time after over time before. A `no-work` cell's time is an upper bound of its work's, which is
 * enough to see that it has not grown, or that it has. */
static Estimate slowdown_of(const Change *change) {
    const Estimate speedup =
        summary_is_ok(change->before) && summary_is_ok(change->after)
            ? change->speedup
            : estimate_ratio(change->before->steady_ns, change->after->steady_ns);
    const double value = 1 / speedup.value;
    if (isnan(speedup.low))
        return (Estimate){value, value / ONE_PROCESS_FACTOR, value * ONE_PROCESS_FACTOR};
    return (Estimate){value, 1 / speedup.high, 1 / speedup.low};
}

/* As when a run is put beside a copy of itself. */
static bool is_same_measurement(const Change *change) {
    const Estimate before = change->before->steady_ns, after = change->after->steady_ns;
    return before.value == after.value && before.low == after.low && before.high == after.high;
}

static void check_time(Gate *gate, const Pair *pair, const Change *change, const char *name) {
    const Estimate slowdown = slowdown_of(change);
    const Figure before = format_time(change->before->steady_ns.value);
    const Figure after = format_time(change->after->steady_ns.value);
    const double noise = noise_factor(pair);
    if (slowdown.high <= gate->limit || is_same_measurement(change))
        gate->passed++;
    else if (slowdown.low > gate->limit * noise)
        object(gate, SLOWER, NULL, "%s takes %s longer in %s: %s, up from %s", name,
               format_percent(slowdown.value - 1).text, pair->later_name, after.text, before.text);
    else
        object(gate, UNDECIDED, NULL, "%s: %s in %s against %s is %s the time, but may be %s to %s",
               name, after.text, pair->later_name, before.text, format_ratio(slowdown.value).text,
               format_ratio(slowdown.low / noise).text, format_ratio(slowdown.high * noise).text);
}

/* `change` is NULL when the later run lacks the cell. */
static void check_cell(Gate *gate, const Pair *pair, const CellSummary *before,
                       const Change *change) {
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
    else if (is_unsettled(before) || is_unsettled(change->after))
        object(gate, UNCHECKED, "not settled",
               "%s has no steady time in %s; measure it with a larger --min-time", name,
               is_unsettled(before) ? pair->first_name : pair->later_name);
    else if (summary_is_ok(before) || summary_is_ok(change->after))
        check_time(gate, pair, change, name);
}

static void check_finished(Gate *gate, const char *name, const Run *run) {
    if ((int)run->groups->len < run->planned_groups)
        object(gate, UNFINISHED, NULL, "%s has %u of its %d cases; finish it with bench --resume",
               name, run->groups->len, run->planned_groups);
}

static void advise_on_noise(const Pair *pair, guint processes) {
    g_autofree char *noise = noise_describe(pair);
    g_autofree char *text = g_strdup_printf(
        "%s Measure both runs again on a quieter machine or with --processes %u, or choose a limit "
        "above the noise.",
        noise, CLAMP(2 * processes, (guint)LEAST_ADVISED_PROCESSES, (guint)MAX_ROUNDS));
    terminal_item("noise", "warning", MARGIN, text);
}

static void check_pair(Gate *gate, const Pair *pair) {
    check_finished(gate, pair->later_name, pair->later->run);
    const guint undecided_before = gate->counts[UNDECIDED];
    guint next = 0, processes = 0;
    for (guint i = 0; i < pair->first->summary->cells->len; i++) {
        const CellSummary *cell = pair->first->summary->cells->pdata[i];
        const bool matched =
            next < pair->changes->len && g_array_index(pair->changes, Change, next).before == cell;
        const Change *change = matched ? &g_array_index(pair->changes, Change, next++) : NULL;
        if (cell_has_samples(cell->cell))
            check_cell(gate, pair, cell, change);
        processes = MAX(processes, cell->processes->len);
    }
    if (gate->counts[UNDECIDED] > undecided_before)
        advise_on_noise(pair, processes);
}

static bool has_timed_cell(const Pair *pair) {
    for (guint i = 0; i < pair->changes->len; i++)
        if (!isnan(g_array_index(pair->changes, Change, i).speedup.value))
            return true;
    return false;
}

static bool conclude(const Gate *gate, double percent, GError **error) {
    g_autoptr(GPtrArray) counts = strings_new();
    for (int i = 0; i < OBSTACLE_COUNT; i++)
        if (gate->counts[i] > 0)
            strings_addf(counts, "%s: %u", OBSTACLES[i].counted, gate->counts[i]);
    if (counts->len == 0) {
        printf("Passed: the results agree, and no time is over %g%% longer. Cells checked: %u.\n",
               percent, gate->passed);
        return true;
    }
    g_autofree char *list = g_strjoinv("; ", (char **)counts->pdata);
    if (counts->len == 1 && gate->counts[UNDECIDED] > 0)
        return fail(error, STATUS_UNDECIDED, "cannot tell whether the limit of %g%% is kept; %s",
                    percent, list);
    return fail(error, STATUS_FAILED, "--fail-if-slower %g: %s", percent, list);
}

bool gate_check(const GArray *pairs, double percent, GError **error) {
    const Pair *all = (const Pair *)pairs->data;
    Gate gate = {.limit = 1 + percent / 100};
    putchar('\n');
    check_finished(&gate, all->first_name, all->first->run);
    for (const Pair *pair = all; pair < all + pairs->len; pair++)
        check_pair(&gate, pair);
    for (const Pair *pair = all; pair < all + pairs->len; pair++)
        if (!has_timed_cell(pair))
            return fail(
                error, STATUS_FAILED,
                "no cell has a time in both %s and %s, so --fail-if-slower can check nothing",
                pair->first_name, pair->later_name);
    return conclude(&gate, percent, error);
}
