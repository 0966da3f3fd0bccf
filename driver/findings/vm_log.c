#include "driver/findings/vm_log.h"

#include <string.h>

static double count_of(const Process *process, const char *kind) {
    if (process->events->len == 0)
        return NAN;
    return field_number(process->event_counts, kind);
}

/* The kept events of a kind, from `from_ns` on. */
static GPtrArray *events_from(const Process *process, const char *kind, double from_ns) {
    GPtrArray *events = g_ptr_array_new();
    for (guint i = 0; i < process->events->len; i++) {
        VmEvent *event = &g_array_index(process->events, VmEvent, i);
        if (strcmp(event->kind, kind) == 0 && (double)event->at_ns >= from_ns)
            g_ptr_array_add(events, event);
    }
    return events;
}

static bool kept_all(const Process *process, const char *kind) {
    return count_of(process, kind) <= EVENTS_KEPT_PER_KIND;
}

static double field_of(const VmEvent *event, const char *field) {
    return field_number(event->fields, field);
}

static double total_from(const Process *process, const char *kind, double from_ns,
                         const char *field) {
    if (!kept_all(process, kind))
        return NAN;
    g_autoptr(GPtrArray) events = events_from(process, kind, from_ns);
    double total = 0;
    for (guint i = 0; i < events->len; i++)
        total += field_of(events->pdata[i], field);
    return total;
}

static double guards(const Process *process, const char *kind) {
    return kept_all(process, "compiled") ? (double)process_count_guards(process, kind) : NAN;
}

static double first_at_ns(const Process *process, const char *kind) {
    g_autoptr(GPtrArray) events = events_from(process, kind, 0);
    return events->len > 0 ? (double)((const VmEvent *)events->pdata[0])->at_ns : NAN;
}

double vm_log_compiles(const ProcessSummary *summary) {
    return count_of(summary->process, "compiled");
}

double vm_log_baseline_compiles(const ProcessSummary *summary) {
    return count_of(summary->process, "baseline");
}

double vm_log_osr_entries(const ProcessSummary *summary) {
    return count_of(summary->process, "osr-entry");
}

double vm_log_deopts(const ProcessSummary *summary) {
    return count_of(summary->process, "deopt");
}

double vm_log_code_cache_full(const ProcessSummary *summary) {
    return count_of(summary->process, "code-cache-full");
}

double vm_log_shifted_deopts(const ProcessSummary *summary) {
    const Process *process = summary->process;
    if (process->shifted.batches->len == 0 || !kept_all(process, "deopt"))
        return NAN;
    const double shift_at_ns =
        (double)g_array_index(process->shifted.batches, Batch, 0).start_at_ns;
    g_autoptr(GPtrArray) events = events_from(process, "deopt", shift_at_ns);
    return events->len;
}

double vm_log_guarded_values(const ProcessSummary *summary) {
    return guards(summary->process, "value");
}

double vm_log_guarded_targets(const ProcessSummary *summary) {
    return guards(summary->process, "target");
}

double vm_log_guarded_branches(const ProcessSummary *summary) {
    return guards(summary->process, "branch");
}

double vm_log_polls(const ProcessSummary *summary) {
    g_autoptr(GPtrArray) events = events_from(summary->process, "compiled", 0);
    if (events->len == 0 || !kept_all(summary->process, "compiled"))
        return NAN;
    return field_of(events->pdata[events->len - 1], "polls");
}

/* Only while the process ran alone: one that waits for its turn reaches no safepoint. */
double vm_log_safepoint_reach_ns(const ProcessSummary *summary) {
    const GArray *batches = summary->process->main.batches;
    const double until_ns = batch_end_at_ns(&g_array_index(batches, Batch, batches->len - 1));
    g_autoptr(GPtrArray) events =
        events_from(summary->process, "safepoint", summary->main.peak_at_ns);
    g_autofree double *reach_ns = g_new(double, events->len);
    for (guint i = 0; i < events->len; i++) {
        const VmEvent *event = events->pdata[i];
        reach_ns[i] = (double)event->at_ns <= until_ns ? field_of(event, "reach_ns") : NAN;
    }
    return median_of(reach_ns, events->len);
}

double vm_log_start_ns(const ProcessSummary *summary) {
    return total_from(summary->process, "start", 0, "duration_ns");
}

static double unoptimised_until_ns(const Process *process) {
    return fmin(first_at_ns(process, "compiled"), first_at_ns(process, "exit"));
}

/* The harness's own code may get baseline code before the set-up. */
static double interpreted_until_ns(const Process *process) {
    g_autoptr(GPtrArray) events = events_from(process, "baseline", (double)process->setup_at_ns);
    const double first_ns = events->len ? (double)((const VmEvent *)events->pdata[0])->at_ns : NAN;
    return fmin(first_ns, unoptimised_until_ns(process));
}

double vm_log_interpreting_ns(const ProcessSummary *summary) {
    return interpreted_until_ns(summary->process) - (double)summary->process->setup_at_ns;
}

double vm_log_running_baseline_ns(const ProcessSummary *summary) {
    return unoptimised_until_ns(summary->process) - interpreted_until_ns(summary->process);
}

double vm_log_loading_ns(const ProcessSummary *summary) {
    return total_from(summary->process, "compiler-loaded", 0, "cpu_ns");
}

double vm_log_compiling_ns(const ProcessSummary *summary) {
    return total_from(summary->process, "compiled", 0, "cpu_ns");
}

double vm_log_compile_cpu_ns(const ProcessSummary *summary) {
    return total_from(summary->process, "exit", 0, "compiler_cpu_ns");
}

double vm_log_late_compiling_ns(const ProcessSummary *summary) {
    const Process *process = summary->process;
    return total_from(process, "compiled", (double)process->exit_at_ns / 2, "cpu_ns");
}

double vm_log_running_compiled_ns(const ProcessSummary *summary) {
    return first_at_ns(summary->process, "exit") - unoptimised_until_ns(summary->process);
}

double vm_log_exiting_ns(const ProcessSummary *summary) {
    return (double)summary->process->exit_at_ns - first_at_ns(summary->process, "exit");
}
