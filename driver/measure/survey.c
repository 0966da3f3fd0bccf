#include "driver/measure/survey.h"

#include "driver/support/files.h"

#include <math.h>
#include <time.h>

/* A look is to meet a slow call that is one in 200,000, or one in 50 however long calls are. */
static const double MANY_CALLS = 250000, FEW_CALLS = 100;
static const double SLICE_NS = 500e3;
static const double AT_ONCE_S = 1e-6;

/* A span that ends this soon is within what a process does anyway, so it is taken on trust. */
static const double CHEAP_SPAN_NS = 8e6;
enum { LONGER_BY = 3, MOST_LOOKS = 4, LEAST_SLICES = 8 };

/* Native code is watched from its first calls, and a VM's once it is warm. */
static Runner *start(Trial *trial) {
    if (trial_is_in_vm(trial))
        return runner_start(trial, 0, trial->alone_s);
    const double patience_s = trial->patience_s;
    trial->patience_s = 0;
    Runner *runner = runner_start(trial, 0, AT_ONCE_S);
    trial->patience_s = patience_s;
    return runner;
}

/* Goes on until the look has `calls` calls or `time_ns`. Returns the time that it took. */
static double extend_look(Look *look, Runner *runner, double calls, double time_ns) {
    const int64_t start_ns = monotonic_ns();
    for (;;) {
        const double took_ns = (double)(monotonic_ns() - start_ns);
        if ((double)look->count * (double)look->slice_calls >= calls || took_ns >= time_ns)
            return took_ns;
        span_make_room(look);
        if (!runner || !runner_call(runner, 0, look->slice_calls))
            return INFINITY;
        look->elapsed_ns[look->count++] =
            (double)runner->answer.elapsed_ns * (1 - runner->answer.stolen_share);
    }
}

static double first_look_calls(SurveyLimits limits, double pace_ns) {
    const double per_s = 1e9 / pace_ns;
    const double rare =
        MANY_CALLS <= limits.usual_s * per_s ? MANY_CALLS : limits.usual_s / 4 * per_s;
    const double needed = fmin(fmax(FEW_CALLS, (double)limits.reach_calls), limits.reach_s * per_s);
    return fmax(fmax(rare, needed), limits.least_s * per_s);
}

static bool is_cheap(const Trial *trial, CallSpan span) {
    return (double)(span.first_call + span.calls) * trial->pace_ns <= CHEAP_SPAN_NS;
}

/* Looks again while that may still show the unevenness to be the machine's. */
static bool find_confirmed_span(Trial *trial, Look *look, CallSpan *span) {
    bool found = span_find(look, span);
    for (int looks = 1; looks < MOST_LOOKS && !(found && is_cheap(trial, *span)); looks++) {
        g_autofree Look *other = g_new0(Look, 1);
        other->slice_calls = look->slice_calls;
        Runner *runner = start(trial);
        extend_look(other, runner, (double)look->count * (double)look->slice_calls, INFINITY);
        runner_dismiss(runner);
        const bool agreed = span_confirm(look, other);
        found = span_find(look, span);
        if (agreed)
            break;
    }
    return found;
}

SpanState survey_calls(Trial *trial, SurveyLimits limits, CallSpan *span) {
    const double least_calls = first_look_calls(limits, trial->pace_ns);
    *span = (CallSpan){0};
    for (double calls = least_calls; calls >= LEAST_SLICES; calls *= LONGER_BY) {
        g_autofree Look *look = g_new0(Look, 1);
        look->slice_calls = (int64_t)ceil(SLICE_NS / trial->pace_ns);
        Runner *runner = start(trial);
        const int64_t unseen_calls = runner ? runner->answer.calls_made : 0;
        const double took_ns = extend_look(look, runner, calls, limits.most_s * 1e9);
        runner_dismiss(runner);
        if (look->count < LEAST_SLICES || !trial_is_alive(trial))
            break;
        const bool found = find_confirmed_span(trial, look, span);
        span->has_spikes = span_has_spikes(look);
        span->is_mild = span_is_mild(look);
        if (!found && span->is_mild)
            break;
        /* What looks like a slow call that comes once may be the first of many. */
        const bool may_return = span->has_spikes && span->calls == 0 && !is_cheap(trial, *span) &&
                                calls < (double)span->first_call + least_calls;
        if (found && !may_return) {
            span->first_call += span->first_call > 0 ? unseen_calls : 0;
            return SPAN_FOUND;
        }
        *span = (CallSpan){0};
        if (took_ns * 2 > limits.most_s * 1e9)
            return SPAN_LACKING;
    }
    return SPAN_UNKNOWN;
}

/* Such helpers would get ahead with their work while the process waits for its turn. */
static bool has_threads_or_children(const Runner *runner) {
    const int pid = runner->launched->child->pid;
    g_autofree char *tasks = g_strdup_printf("/proc/%d/task", pid);
    g_autofree char *list = g_strdup_printf("%d/children", pid);
    g_autoptr(GPtrArray) threads = file_names_in(tasks);
    g_autofree char *children = file_text(tasks, list);
    return threads->len > 1 || (children && *children);
}

static int64_t cpu_time_ns(const Runner *runner) {
    clockid_t clock = 0;
    struct timespec used = {0};
    if (runner->waiting && clock_getcpuclockid(runner->launched->child->pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}

/* One process waits while another lives its whole life, and must then still be right. Their
 * failures are no cell's. */
bool survey_allows_company(const Trial *trial) {
    enum { BUSY_ONE_IN = 10, PATIENCE = 5, SPARE_S = 2 };
    g_autoptr(Group) scratch =
        group_new(trial->group->workload, trial->group->kernel, trial->group->size);
    Trial stand_in = trial_begin(trial->program, scratch,
                                 fmin(trial->timeout_s, PATIENCE * trial->life_s + SPARE_S));
    Runner *first = runner_start(&stand_in, 0, AT_ONCE_S);
    if (!first)
        return false;
    if (!trial_is_in_vm(trial) && has_threads_or_children(first)) {
        runner_dismiss(first);
        return false;
    }
    const int64_t start_ns = monotonic_ns(), cpu_start_ns = cpu_time_ns(first);
    runner_dismiss(runner_start(&stand_in, 0, AT_ONCE_S));
    const bool rested =
        (cpu_time_ns(first) - cpu_start_ns) * BUSY_ONE_IN < monotonic_ns() - start_ns;
    runner_call(first, 0, 1);
    runner_dismiss(first);
    return rested && trial_is_alive(&stand_in);
}
