#include "driver/measure/rounds.h"

#include "driver/analyse/no_work.h"
#include "driver/measure/job.h"
#include "driver/measure/turns.h"

/* A round of start-ups lasts about this long, in at most so many runs. */
enum { STARTUP_ROUND_NS = 10000000, MAX_STARTUP_RUNS = 5 };

/* A claim may compare any two cells, so those that it names have this many if there is time. */
enum { CLAIM_ROUNDS = 12 };

/* The most that live at once. */
enum { MOST_PROCESSES = 32, MOST_RESIDENT_KB = 512 * 1024 };

static Need need_against(const Trial *trial, const Trial *other, int round) {
    const Estimate speedup =
        other && other != trial && trial_is_alive(other) && cell_has_settled(other->cell)
            ? level_speedup(&other->level, &trial->level)
            : NO_ESTIMATE;
    return stopping_need(speedup, trial->level.typical, (size_t)round);
}

/* A cell that has stopped may come back, as its reference's figure moves. But a claim pairs
 * processes by their place, so its cells miss no round. */
static bool goes_on(const Trial *trial, const Trial *reference, int round, const Effort *effort) {
    if (!trial_is_alive(trial) || (trial->is_claimed && (int)trial->cell->processes->len < round))
        return false;
    if (round < effort->least_rounds)
        return true;
    if (!cell_has_settled(trial->cell))
        return false;
    const Need of_twin = need_against(trial, trial->twin, round);
    const Need need = MAX(need_against(trial, reference, round), of_twin);
    return effort_allows(
        effort,
        MAX(need, trial->is_claimed && round < CLAIM_ROUNDS ? NEED_PRECISION : NEED_NOTHING));
}

/* Adds the cells that take part in `round`, and with any of them their reference. */
static void enter_round(const Contest *contest, int round, const Effort *effort,
                        GPtrArray *entrants) {
    Trial *reference = contest_reference(contest);
    if (!reference)
        return;
    const guint before = entrants->len;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        if (trial != reference && goes_on(trial, reference, round, effort))
            g_ptr_array_add(entrants, trial);
    }
    if (entrants->len > before || goes_on(reference, reference, round, effort))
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

/* A round's trials in the order to run them: each group's side by side, in a fresh order. Twins go
 * together, and their groups take turns to be first. */
static GPtrArray *line_up(const GArray *contests, int round, const Effort *effort) {
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    for (guint i = 0; i < contests->len; i++)
        enter_round(&g_array_index(contests, Contest, i), round, effort, wanted);
    const bool backwards = round % 2 == 1 && wanted->len > 0 && ((Trial *)wanted->pdata[0])->twin;
    GPtrArray *entrants = g_ptr_array_new();
    for (guint c = 0; c < contests->len; c++) {
        const Contest *contest =
            &g_array_index(contests, Contest, backwards ? contests->len - 1 - c : c);
        const guint first = entrants->len;
        for (guint i = 0; i < contest->trials->len; i++) {
            Trial *trial = contest_trial(contest, i);
            if (g_ptr_array_find(wanted, trial, NULL) ||
                (trial_is_alive(trial) && g_ptr_array_find(wanted, trial->twin, NULL)))
                g_ptr_array_add(entrants, trial);
        }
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
        harness_time_startup(trial, (int)CLAMP(runs, 1, MAX_STARTUP_RUNS));
    }
}

static bool any_needs_solitude(const GArray *contests) {
    for (guint i = 0; i < contests->len; i++)
        if (g_array_index(contests, Contest, i).needs_solitude)
            return true;
    return false;
}

/* How many of `trials` can live at once; at least one. If not all can, a group is not split unless
 * it must be. */
static guint company_size(Trial *const *trials, guint count) {
    guint size = 1, whole_groups = 0;
    for (int64_t resident_kb = trials[0]->rss_kb; size < count; size++) {
        if (trials[size]->group != trials[size - 1]->group)
            whole_groups = size;
        resident_kb += trials[size]->rss_kb;
        if (size == MOST_PROCESSES || resident_kb > MOST_RESIDENT_KB)
            return whole_groups > 0 ? whole_groups : size;
    }
    return size;
}

/* Returns whether any cell took part. */
static bool time_round(const GArray *contests, int round, const Effort *effort,
                       const Progress *progress) {
    g_autoptr(GPtrArray) entrants = line_up(contests, round, effort);
    g_autoptr(GPtrArray) players = g_ptr_array_new();
    for (guint i = 0; i < entrants->len; i++) {
        Trial *trial = entrants->pdata[i];
        /* The least rounds have shown how native code warms up; the later ones are for its turns.
         */
        if (round == effort->least_rounds && trial->takes_turns && !trial_is_in_vm(trial))
            trial->alone_s = effort->later_alone_s;
        if (trial->takes_turns) {
            g_ptr_array_add(players, trial);
            continue;
        }
        progress_show(progress, trial->group, trial->cell);
        trial_add_process(trial, trial->group->workload->is_program
                                     ? job_run(trial, round)
                                     : runner_finish(runner_start(trial, round, trial->alone_s)));
    }
    for (guint done = 0, size; done < players->len; done += size) {
        Trial **next = (Trial **)players->pdata + done;
        size = any_needs_solitude(contests) ? 1 : company_size(next, players->len - done);
        progress_show(progress, (*next)->group, (*next)->cell);
        turns_run(next, size, round, effort->steady_s / 2);
    }
    return entrants->len > 0;
}

static GPtrArray *levels_of(const GArray *contests, size_t rounds) {
    GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_clear);
    for (guint c = 0; c < contests->len; c++) {
        const Contest *contest = &g_array_index(contests, Contest, c);
        for (guint i = 0; i < contest->trials->len; i++) {
            contest_trial(contest, i)->level = level_new(rounds);
            g_ptr_array_add(levels, &contest_trial(contest, i)->level);
        }
    }
    return levels;
}

void rounds_measure(const GArray *contests, Effort *effort, const Progress *progress) {
    g_autoptr(GPtrArray) levels = levels_of(contests, (size_t)effort->most_rounds);
    const bool is_program = g_array_index(contests, Contest, 0).group->workload->is_program;
    for (int round = 0; round < effort->startup_rounds && !is_program; round++)
        time_startups(contests, effort, progress);
    for (int round = 0; round < effort->least_rounds; round++)
        time_round(contests, round, effort, progress);
    for (guint i = 0; i < contests->len; i++)
        no_work_mark(g_array_index(contests, Contest, i).group);
    effort_note_least_rounds(effort);
    for (int round = effort->least_rounds; round < effort->most_rounds; round++) {
        levels_estimate((Level **)levels->pdata, levels->len);
        if (!time_round(contests, round, effort, progress))
            break;
    }
}
