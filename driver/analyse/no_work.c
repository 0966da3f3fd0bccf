#include "driver/analyse/no_work.h"

#include "driver/analyse/interval.h"
#include "driver/analyse/phase.h"

/* A call of an empty kernel is a few cycles, and its place in memory can add one or two. A VM's
 * stub adds as much. */
static const double SURELY_EMPTY = 1.2, PERHAPS_EMPTY = 1.6, FEW_CYCLES_NS = 3;
static const double CLOSE_RIVAL = 15;

/* The medians over a cell's processes. */
typedef struct {
    double steady_ns, empty_ns;
    bool in_vm;
} CallCosts;

static CallCosts call_costs(const Cell *cell) {
    const GPtrArray *processes = cell->processes;
    g_autofree double *steady_ns = g_new(double, processes->len);
    g_autofree double *empty_ns = g_new(double, processes->len);
    for (guint i = 0; i < processes->len; i++) {
        const Process *process = processes->pdata[i];
        steady_ns[i] = phase_fastest_late_ns(&process->main);
        empty_ns[i] = process->empty_call_ns;
    }
    return (CallCosts){median_of(steady_ns, processes->len), median_of(empty_ns, processes->len),
                       ((const Process *)processes->pdata[0])->events->len > 0};
}

static bool is_near_empty(CallCosts costs, double factor) {
    return costs.empty_ns > 0 && costs.steady_ns <= costs.empty_ns * factor;
}

/* With workload_reset, most of an empty call's time is the clock's, which has no such luck. */
static bool is_perhaps_empty(CallCosts costs) {
    return is_near_empty(costs, PERHAPS_EMPTY) && costs.steady_ns <= costs.empty_ns + FEW_CYCLES_NS;
}

/* A few stores take no longer than that, so time alone cannot tell the two apart. But if a native
 * build clearly does the work, and nearly as fast, another need not have removed it. */
static bool has_close_rival(const Group *group, double steady_ns) {
    for (guint i = 0; i < group->cells->len; i++) {
        const Cell *rival = group->cells->pdata[i];
        if (rival->status != CELL_OK)
            continue;
        const CallCosts costs = call_costs(rival);
        if (!costs.in_vm && !is_perhaps_empty(costs) && costs.steady_ns <= steady_ns * CLOSE_RIVAL)
            return true;
    }
    return false;
}

static bool does_no_work(const Group *group, CallCosts costs) {
    return is_near_empty(costs, SURELY_EMPTY) ||
           (is_perhaps_empty(costs) && !has_close_rival(group, costs.steady_ns));
}

void no_work_mark(Group *group) {
    for (guint i = 0; i < group->cells->len; i++) {
        Cell *cell = group->cells->pdata[i];
        if (cell->status != CELL_OK)
            continue;
        const CallCosts costs = call_costs(cell);
        if (!does_no_work(group, costs))
            continue;
        cell->status = CELL_NO_WORK;
        g_free(cell->message);
        cell->message = g_strdup_printf(
            "a call takes %.1f ns and a call of an empty kernel %.1f ns. Either the compiler has "
            "removed the work (make the checksum depend on it, and it on the state), or there is "
            "too little to time (repeat it in the kernel)",
            costs.steady_ns, costs.empty_ns);
    }
}
