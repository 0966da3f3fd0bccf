#include "driver/measure/rounds.h"

#include "driver/analyse/no_work.h"
#include "driver/analyse/phase.h"
#include "driver/analyse/stopping.h"

#include <inttypes.h>
#include <math.h>

static const Effort FULL = {.steady_s = 0.02,
                            .check_s = 0.1,
                            .least_rounds = STOPPING_MIN_ROUNDS,
                            .most_rounds = STOPPING_MAX_ROUNDS,
                            .cell_budget_s = 0.55,
                            .startup_rounds = 3};
static const Effort QUICK = {.steady_s = 0.01,
                             .check_s = BRIEF_CHECK_S,
                             .least_rounds = STOPPING_MIN_ROUNDS,
                             .most_rounds = STOPPING_MIN_ROUNDS,
                             .startup_rounds = 2};

/* A short process and a long one that differ by more than this did not see the same state. */
static const double LATE_CHANGE = 1.15;

/* A round of start-ups lasts about this long, in at most so many runs. */
enum { STARTUP_ROUND_NS = 10000000, MAX_STARTUP_RUNS = 5 };

Effort effort_for(const Workload *workload, bool quick, int processes, double min_time_s) {
    Effort effort = quick ? QUICK : FULL;
    if (min_time_s > 0 || workload->min_time_s > 0) {
        double steady_s = fmax(min_time_s, workload->min_time_s);
        effort.cell_budget_s *= fmax(1, steady_s / effort.steady_s);
        effort.steady_s = steady_s;
        if (steady_s >= effort.check_s)
            effort.check_s = BRIEF_CHECK_S;
    }
    if (processes || workload->processes)
        effort.least_rounds = effort.most_rounds = processes ? processes : workload->processes;
    return effort;
}

static Trial *trial_at(const Contest *contest, guint i) {
    return &g_array_index(contest->trials, Trial, i);
}

/* The baseline, or when that has failed the first cell that has not; NULL when all have. */
static Trial *reference_of(const Contest *contest) {
    Trial *reference = NULL;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = trial_at(contest, i);
        bool is_baseline = g_str_equal(trial->cell->variant, contest->group->workload->baseline);
        if (trial_is_alive(trial) && (!reference || is_baseline))
            reference = trial;
    }
    return reference;
}

static void compare_checksums(Trial *trial, uint64_t own, const Trial *reference, uint64_t expected,
                              const char *when) {
    const double tolerance = trial->group->workload->tolerance;
    if (!trial_is_alive(trial) || checksums_agree(own, expected, tolerance))
        return;
    trial_fail(
        trial, CELL_MISMATCH, "%s returned %016" PRIx64 "%s but %s returned %016" PRIx64 "; %s",
        trial->cell->variant, own, when, reference->cell->variant, expected,
        tolerance > 0 ? "as doubles they differ by more than the tolerance"
                      : "look for undefined behaviour with cflags = -fsanitize=undefined, or "
                        "give a tolerance if the workload uses fast-math");
}

void rounds_check(const Contest *contest, double steady_s, const Progress *progress) {
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = trial_at(contest, i);
        progress_show(progress, contest->group, trial->cell);
        trial_prime(trial);
        g_autoptr(Process) process = trial_time(trial, CHECK_ROUND, steady_s);
        if (process)
            trial->checked_call_ns = phase_fastest_late_ns(&process->main);
    }
    const Trial *reference = reference_of(contest);
    for (guint i = 0; reference && i < contest->trials->len; i++) {
        Trial *trial = trial_at(contest, i);
        compare_checksums(trial, trial->cell->checksum, reference, reference->cell->checksum, "");
        if (trial->has_shifted && reference->has_shifted)
            compare_checksums(trial, trial->shifted_checksum, reference,
                              reference->shifted_checksum, " after workload_shift");
    }
}

/* A figure for each of the first `rounds` rounds, or NAN where the cell had no process. */
static double *steady_times(const Cell *cell, int rounds) {
    double *times_ns = g_new(double, (gsize)rounds);
    for (int round = 0; round < rounds; round++)
        times_ns[round] = NAN;
    for (guint i = 0; i < cell->processes->len; i++) {
        const Process *process = cell->processes->pdata[i];
        times_ns[process->round] = phase_steady_ns(&process->main);
    }
    return times_ns;
}

/* Adds the cells that take part in `round`: all at first, later those whose speed-up is still
 * vague, and their reference. A cell that has once stopped stays stopped. */
static void enter_round(const Contest *contest, int round, const Effort *effort,
                        GPtrArray *entrants) {
    Trial *reference = reference_of(contest);
    if (!reference)
        return;
    const bool compulsory = round < effort->least_rounds;
    g_autofree double *reference_ns = compulsory ? NULL : steady_times(reference->cell, round);
    const guint before = entrants->len;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = trial_at(contest, i);
        if (trial == reference || !trial_is_alive(trial) ||
            (int)trial->cell->processes->len < round)
            continue;
        g_autofree double *own_ns = compulsory ? NULL : steady_times(trial->cell, round);
        if (compulsory || !stopping_is_precise(reference_ns, own_ns, (size_t)round))
            g_ptr_array_add(entrants, trial);
    }
    if (compulsory || entrants->len > before)
        g_ptr_array_add(entrants, reference);
}

static void shuffle_from(GPtrArray *items, guint first) {
    for (guint i = items->len; i > first + 1; i--) {
        guint other = (guint)g_random_int_range((gint32)first, (gint32)i);
        void *item = items->pdata[i - 1];
        items->pdata[i - 1] = items->pdata[other];
        items->pdata[other] = item;
    }
}

/* A round's trials in the order to run them: each group's side by side, in a fresh order. */
static GPtrArray *line_up(const GArray *contests, int round, const Effort *effort) {
    GPtrArray *entrants = g_ptr_array_new();
    for (guint i = 0; i < contests->len; i++) {
        const guint first = entrants->len;
        enter_round(&g_array_index(contests, Contest, i), round, effort, entrants);
        shuffle_from(entrants, first);
    }
    return entrants;
}

static void time_startups(const GArray *contests, const Effort *effort, const Progress *progress) {
    g_autoptr(GPtrArray) entrants = line_up(contests, 0, effort);
    for (guint i = 0; i < entrants->len; i++) {
        Trial *trial = entrants->pdata[i];
        int64_t runs = STARTUP_ROUND_NS / (trial->first_call_end_ns + 1);
        progress_show(progress, trial->group, trial->cell);
        trial_time_startup(trial, (int)CLAMP(runs, 1, MAX_STARTUP_RUNS));
    }
}

/* Most kernels are steady at once, so most processes can be short. But if the first one ends at
 * another speed than the check's long look did, all of the cell's processes look as long. */
static Process *time_process(Trial *trial, int round, const Effort *effort) {
    g_autoptr(Process) process =
        trial_time(trial, round, trial->changes_late ? effort->check_s : effort->steady_s);
    if (!process || round > 0 || effort->check_s <= effort->steady_s)
        return g_steal_pointer(&process);
    const double ratio = phase_fastest_late_ns(&process->main) / trial->checked_call_ns;
    trial->changes_late = ratio > LATE_CHANGE || ratio < 1 / LATE_CHANGE;
    return trial->changes_late ? trial_time(trial, round, effort->check_s)
                               : g_steal_pointer(&process);
}

static void time_round(const GArray *contests, int round, const Effort *effort,
                       const Progress *progress) {
    g_autoptr(GPtrArray) entrants = line_up(contests, round, effort);
    for (guint i = 0; i < entrants->len; i++) {
        Trial *trial = entrants->pdata[i];
        progress_show(progress, trial->group, trial->cell);
        Process *process = time_process(trial, round, effort);
        if (process)
            g_ptr_array_add(trial->cell->processes, process);
    }
}

void rounds_measure(const GArray *contests, const Effort *effort, const Progress *progress) {
    g_autoptr(GPtrArray) all = line_up(contests, 0, effort);
    const int64_t deadline_ns = monotonic_ns() + (int64_t)(effort->cell_budget_s * 1e9) * all->len;
    for (int round = 0; round < effort->startup_rounds; round++)
        time_startups(contests, effort, progress);
    for (int round = 0; round < effort->most_rounds; round++)
        if (round < effort->least_rounds || monotonic_ns() < deadline_ns)
            time_round(contests, round, effort, progress);
    for (guint i = 0; i < contests->len; i++)
        no_work_mark(g_array_index(contests, Contest, i).group);
}
