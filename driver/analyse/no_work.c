#include "driver/analyse/no_work.h"

#include "driver/analyse/interval.h"
#include "driver/analyse/phase.h"

/* An empty kernel's own time varies by up to this factor with its place in memory. A VM's empty
 * kernel is further from the harness's, which is native: it is entered through a stub. */
static const double EMPTY_WITHIN = 1.2, EMPTY_WITHIN_IN_VM = 1.45, CLOSE_RIVAL = 15;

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

/* A VM's stub can take as long as a few stores, so time alone cannot tell the two apart. But if a
 * native build does the work nearly as fast, the VM need not have removed it. */
static bool has_close_rival(const Group *group, double steady_ns) {
    for (guint i = 0; i < group->cells->len; i++) {
        const Cell *rival = group->cells->pdata[i];
        if (rival->status != CELL_OK)
            continue;
        const CallCosts costs = call_costs(rival);
        if (!costs.in_vm && !is_near_empty(costs, EMPTY_WITHIN_IN_VM) &&
            costs.steady_ns <= steady_ns * CLOSE_RIVAL)
            return true;
    }
    return false;
}

static bool does_no_work(const Group *group, CallCosts costs) {
    const bool may_be_stub = costs.in_vm && is_near_empty(costs, EMPTY_WITHIN_IN_VM);
    return is_near_empty(costs, EMPTY_WITHIN) ||
           (may_be_stub && !has_close_rival(group, costs.steady_ns));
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
