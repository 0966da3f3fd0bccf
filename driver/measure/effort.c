#include "driver/measure/effort.h"

#include "driver/support/child.h"

#include <math.h>

static const double CELL_S = 0.36, SMALL_RUN_S = 60;

/* A run's long looks take about this long together, but none is outside these bounds. */
static const double ALL_LOOKS_S = 12, SHORTEST_LOOK_S = 0.3, LONGEST_LOOK_S = 5;
static const double LEAST_PATIENCE_S = 0.5, QUICK_SHARE = 0.25;

/* The cells that need more time are few, so each may take more than an equal share of the spare. */
enum { SPARE_SHARES = 3, LOAN_SHARES = 2 };
static const double PRECISION_SHARE = 0.7;  /* of a block's own time; the rest is for verdicts */
static const double MOST_DEBT_SHARE = 0.15; /* of the time that the remaining cells have */

Budget budget_new(bool quick, int processes, double min_time_s, int groups, int cells) {
    return (Budget){quick,  processes, min_time_s,
                    groups, cells,     fmax(SMALL_RUN_S - CELL_S * cells, 0)};
}

Effort effort_begin(const Budget *budget, const Workload *workload, int cells) {
    const double share = budget->quick ? QUICK_SHARE : 1;
    const double usual_steady_s = budget->quick ? 0.01 : 0.02;
    const double asked_s = fmax(budget->min_time_s, workload->min_time_s);
    const int processes = budget->processes ? budget->processes : workload->processes;
    const double look_s =
        CLAMP(ALL_LOOKS_S / MAX(budget->group_count, 1), SHORTEST_LOOK_S, LONGEST_LOOK_S) * share;
    Effort effort = {.steady_s = asked_s > 0 ? asked_s : usual_steady_s,
                     .later_alone_s = asked_s > 0 ? asked_s / 2 : usual_steady_s / 6,
                     .least_look_s = 0.06 * share,
                     .look_s = look_s,
                     .patience_s = fmax(LEAST_PATIENCE_S, look_s / 2),
                     .least_rounds = processes ? processes : STOPPING_MIN_ROUNDS,
                     .startup_rounds = budget->quick ? 2 : 3,
                     .cells = cells,
                     .start_ns = monotonic_ns()};
    effort.most_rounds = processes || budget->quick ? effort.least_rounds : STOPPING_MAX_ROUNDS;
    effort.own_s = CELL_S * cells * fmax(1, effort.steady_s / usual_steady_s);
    effort.spare_s = fmax(budget->spare_s, 0) * SPARE_SHARES * cells /
                     (budget->cells_left + (SPARE_SHARES - 1) * cells);
    const double credit_s =
        MOST_DEBT_SHARE * CELL_S * budget->cells_left + fmin(budget->spare_s, 0);
    effort.loan_s = CLAMP(credit_s, 0, LOAN_SHARES * effort.own_s);
    return effort;
}

static double used_s(const Effort *effort) {
    return (double)(monotonic_ns() - effort->start_ns) / 1e9;
}

void effort_note_least_rounds(Effort *effort) {
    effort->least_s = used_s(effort);
}

bool effort_allows(const Effort *effort, Need need) {
    if (need == NEED_VERDICT)
        return used_s(effort) <
               fmax(effort->own_s, effort->least_s) + effort->spare_s + effort->loan_s;
    return need == NEED_PRECISION &&
           used_s(effort) < PRECISION_SHARE * effort->own_s + effort->spare_s / 3;
}

/* Time that the least rounds took beyond all that is nobody's debt. */
void effort_end(const Effort *effort, Budget *budget) {
    const double saved_s = fmin(effort->own_s - used_s(effort), CELL_S * effort->cells);
    budget->spare_s += fmax(saved_s, -effort->spare_s - effort->loan_s);
    budget->cells_left -= effort->cells;
}
