#include "driver/measure/contest.h"

#include "driver/analyse/phase.h"
#include "driver/findings/sample.h"
#include "driver/measure/job.h"
#include "driver/measure/survey.h"

#include <inttypes.h>

/* Long enough for a JIT to find a kernel hot. */
static const double BRIEF_CHECK_S = 0.003;

/* Longer calls are hardly closer in time for taking turns, and would have to be made twice over. */
static const double LONGEST_CALL_IN_TURNS_NS = 100e6;

/* A shorter call is mostly the harness's loop, whose speed says nothing of the workload. */
static const double SHORTEST_SURVEYED_NS = 3;

/* In multiples of a look: the most that a survey may take, or a process to cover a span. */
static const double REACH_LOOKS = 2, LONGEST_SURVEY_LOOKS = 6;

/* No look may use more of a process's timeout. */
static const double TIMEOUT_SHARE = 0.2;

Trial *contest_trial(const Contest *contest, guint index) {
    return &g_array_index(contest->trials, Trial, index);
}

Trial *contest_reference(const Contest *contest) {
    Trial *reference = NULL;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        bool is_baseline = g_str_equal(trial->cell->variant, contest->group->workload->baseline);
        if (trial_is_alive(trial) && (!reference || is_baseline))
            reference = trial;
    }
    return reference;
}

void contest_pair(const Contest *contest, const Contest *other) {
    for (guint i = 0; i < contest->trials->len; i++) {
        for (guint j = 0; j < other->trials->len; j++) {
            Trial *trial = contest_trial(contest, i), *twin = contest_trial(other, j);
            if (g_str_equal(trial->cell->variant, twin->cell->variant)) {
                trial->twin = twin;
                twin->twin = trial;
            }
        }
    }
}

void contest_stop_servers(const Contest *contest) {
    for (guint i = 0; i < contest->trials->len; i++)
        trial_stop_server(contest_trial(contest, i));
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

static void compare_cells(const Contest *contest) {
    Trial *reference = contest_reference(contest);
    for (guint i = 0; reference && i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        if (contest->group->workload->is_program) {
            job_compare(trial, reference);
            reference = contest_reference(contest); /* it may have failed */
            continue;
        }
        compare_checksums(trial, trial->cell->checksum, reference, reference->cell->checksum, "");
        if (trial->has_shifted && reference->has_shifted)
            compare_checksums(trial, trial->shifted_checksum, reference,
                              reference->shifted_checksum, " after workload_shift");
    }
}

static Process *check_cell(Trial *trial, double steady_s) {
    const bool starts_on_cache = trial_empty_cache(trial);
    if (trial->group->workload->is_program)
        return job_run(trial, CHECK_ROUND); /* which fills the cache too */
    if (starts_on_cache)
        harness_prime(trial);
    Runner *runner = runner_start(trial, CHECK_ROUND, steady_s);
    trial->takes_orders = runner && runner->waiting;
    return runner_finish(runner);
}

void contest_check(const Contest *contest, const Progress *progress) {
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        progress_show(progress, contest->group, trial->cell);
        g_autoptr(Process) process G_GNUC_UNUSED = check_cell(trial, BRIEF_CHECK_S);
    }
    compare_cells(contest);
}

/* Most cells are steady at once, so their processes can be short. A VM that rested before a compile
 * that paid must be watched for longer than that, in every process. */
static void prepare_cell(Trial *trial, const Effort *effort) {
    const double usual_patience_s = trial->patience_s, most_s = trial->timeout_s * TIMEOUT_SHARE;
    const double look_s = fmin(fmax(effort->least_look_s, effort->look_s / 8), most_s);
    trial->patience_s = fmin(effort->patience_s, most_s);
    g_autoptr(Process) process = check_cell(trial, trial_is_in_vm(trial) ? look_s : BRIEF_CHECK_S);
    if (!process || trial->group->workload->is_program)
        return;
    const Batch *first = &g_array_index(process->main.batches, Batch, 0);
    trial->first_call_end_ns = first->start_at_ns + first->elapsed_ns;
    trial->life_s = (double)process->exit_at_ns / 1e9;
    trial->pace_ns = phase_pace_ns(&process->main);
    trial->rss_kb = process->peak_rss_kb;

    const Peak peak = phase_peak(&process->main);
    if (process->main.settled || !trial_is_in_vm(trial))
        trial->warm_up_s = (peak.peak_at_ns - (double)first->start_at_ns) / 1e9;
    trial->calls_to_settle = phase_calls_before(&process->main, peak.peak_batch);
    trial->patience_s = fmax(usual_patience_s, 2 * trial->warm_up_s);
    trial->takes_turns = trial->takes_orders && trial->pace_ns < LONGEST_CALL_IN_TURNS_NS;
    trial->alone_s = fmax(trial->takes_turns ? effort->steady_s / 2 : effort->steady_s,
                          1.5 * phase_longest_rest_ns(process) / 1e9);
}

void contest_prepare(const Contest *contest, const Effort *effort, const Progress *progress) {
    const char *text = contest->group->workload->claims;
    g_autoptr(GPtrArray) claims = text ? claims_parse(text, CLAIMS_FILE, NULL) : NULL;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        progress_show(progress, contest->group, trial->cell);
        prepare_cell(trial, effort);
        trial->is_claimed =
            claims && claims_test_cell(claims, contest->group, trial->cell->variant);
    }
    compare_cells(contest);
}

/* The one that sees most calls in a given time, and native if possible, as that shows the first. */
static Trial *choose_surveyor(const Contest *contest) {
    Trial *best = NULL;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        if (!trial_is_alive(trial) || !trial->takes_orders || trial->pace_ns < SHORTEST_SURVEYED_NS)
            continue;
        if (!best || (trial_is_in_vm(trial) == trial_is_in_vm(best) ? trial->pace_ns < best->pace_ns
                                                                    : trial_is_in_vm(best)))
            best = trial;
    }
    return best;
}

static SurveyLimits survey_limits(const Contest *contest, const Effort *effort) {
    const double most_s = contest_trial(contest, 0)->timeout_s * TIMEOUT_SHARE;
    const double look_s = fmax(effort->look_s, effort->steady_s);
    SurveyLimits limits = {.least_s = effort->least_look_s,
                           .usual_s = effort->look_s,
                           .reach_s = look_s * REACH_LOOKS,
                           .most_s = fmin(look_s * LONGEST_SURVEY_LOOKS, most_s)};
    for (guint i = 0; i < contest->trials->len; i++) {
        const Trial *trial = contest_trial(contest, i);
        if (!trial_is_alive(trial))
            continue;
        const double warm_ns = (2 * trial->alone_s + effort->steady_s / 2) * 1e9;
        limits.reach_calls =
            MAX(limits.reach_calls, trial->calls_to_settle + (int64_t)(warm_ns / trial->pace_ns));
    }
    return limits;
}

/* A variant that cannot take turns covers the span if it is steady for long enough. */
static void adopt_span(Trial *trial, CallSpan span, double most_s) {
    const double span_s = (double)(span.first_call + span.calls) * trial->pace_ns / 1e9;
    if (span_s > most_s) {
        trial->span_state = span.is_mild ? SPAN_UNKNOWN : SPAN_LACKING;
        return;
    }
    trial->span = span;
    trial->takes_turns |= trial->takes_orders && span.calls > 0;
    if (!trial->takes_turns)
        trial->alone_s = fmax(trial->alone_s, 2 * span_s);
    /* Beyond its own warm-up, native code would be waiting for the machine. */
    if (trial->takes_turns && !trial_is_in_vm(trial))
        trial->patience_s = 2 * trial->warm_up_s;
    trial->patience_s = fmax(trial->patience_s, 2 * span_s);
}

static int64_t least_resident_kb(const Contest *contest) {
    int64_t least_kb = INT64_MAX;
    for (guint i = 0; i < contest->trials->len; i++)
        if (trial_is_alive(contest_trial(contest, i)))
            least_kb = MIN(least_kb, contest_trial(contest, i)->rss_kb);
    return least_kb;
}

/* Native code if possible, whose threads are all the workload's own. */
static const Trial *any_in_turns(const Contest *contest) {
    const Trial *found = NULL;
    for (guint i = 0; i < contest->trials->len; i++) {
        const Trial *trial = contest_trial(contest, i);
        if (trial_is_alive(trial) && trial->takes_turns && (!found || trial_is_in_vm(found)))
            found = trial;
    }
    return found;
}

void contest_survey(Contest *contest, const Effort *effort) {
    const int64_t data_kb = least_resident_kb(contest);
    const Trial *player = any_in_turns(contest);
    contest->needs_solitude = player && !survey_allows_company(player);
    Trial *surveyor = choose_surveyor(contest);
    if (!surveyor)
        return;
    const SurveyLimits limits = survey_limits(contest, effort);
    CallSpan span;
    const SpanState state = survey_calls(surveyor, limits, &span);
    /* Slow calls that come by the clock would come more often for the time spent waiting. */
    contest->needs_solitude |= span.has_spikes;
    for (guint i = 0; i < contest->trials->len; i++) {
        Trial *trial = contest_trial(contest, i);
        trial->data_kb = data_kb;
        trial->span_state = state;
        if (state == SPAN_FOUND)
            adopt_span(trial, span, limits.most_s);
    }
}
