#include "driver/findings/metrics.h"

#include "driver/findings/curve.h"
#include "driver/findings/vm_log.h"

#include <string.h>

static const Batch *first_batch(const Phase *phase) {
    return phase->batches->len > 0 ? &g_array_index(phase->batches, Batch, 0) : NULL;
}

static double steady(const ProcessSummary *summary) {
    return summary->main.steady_ns;
}

static double time_to_peak(const ProcessSummary *summary) {
    return summary->main.peak_at_ns;
}

static double first_call(const ProcessSummary *summary) {
    return batch_call_ns(first_batch(&summary->process->main));
}

static double first_result(const ProcessSummary *summary) {
    return batch_end_at_ns(first_batch(&summary->process->main));
}

static double shifted_steady(const ProcessSummary *summary) {
    return summary->shifted.steady_ns;
}

static double shifted_first_call(const ProcessSummary *summary) {
    const Batch *batch = first_batch(&summary->process->shifted);
    return batch != NULL ? batch_call_ns(batch) : NAN;
}

static double recovery(const ProcessSummary *summary) {
    return summary->recovery_ns;
}

static double peak_rss(const ProcessSummary *summary) {
    return (double)summary->process->peak_rss_kb * 1024;
}

static void startup(const Cell *cell, GArray *values) {
    g_array_append_vals(values, cell->startup_ns->data, cell->startup_ns->len);
}

static void build(const Cell *cell, GArray *values) {
    const double build_ns = cell->build_ms > 0 ? cell->build_ms * 1e6 : NAN;
    g_array_append_val(values, build_ns);
}

static void binary_size(const Cell *cell, GArray *values) {
    const double bytes = cell->binary_bytes > 0 ? (double)cell->binary_bytes : NAN;
    g_array_append_val(values, bytes);
}

static void add_misses(const Cell *cell, const char *key, GArray *values) {
    const double share =
        json_object_get(cell->branches, key) ? field_number(cell->branches, key) : NAN;
    g_array_append_val(values, share);
}

static void model_misses(const Cell *cell, GArray *values) {
    add_misses(cell, "by_model", values);
}

static void llvm_misses(const Cell *cell, GArray *values) {
    add_misses(cell, "by_llvm", values);
}

static void fewest_misses(const Cell *cell, GArray *values) {
    add_misses(cell, "at_best", values);
}

static void server_cpu(const Cell *cell, GArray *values) {
    const double cpu_ns = cell->server_cpu_ns > 0 ? (double)cell->server_cpu_ns : NAN;
    g_array_append_val(values, cpu_ns);
}

static Estimate shifted_figure(const CellSummary *cell) {
    return cell->shifted_ns;
}

static const Metric METRICS[] = {
    {"steady", "time per call", UNIT_NS, .of_process = steady, .figure = summary_steady,
     .needs_steady = true, .needs_work = true},
    {"startup", "start-up", UNIT_NS, .of_cell = startup, .figure = summary_startup},
    {"first_call", "first call", UNIT_NS, .of_process = first_call},
    {"first_result", "launch to first result", UNIT_NS, .of_process = first_result},
    {"time_to_peak", "time to peak", UNIT_NS, .of_process = time_to_peak},
    {"warmup_steps", "steps in the warm-up", UNIT_NUMBER, .of_process = curve_steps},
    {"warmup_spikes", "spikes in the warm-up", UNIT_NUMBER, .of_process = curve_spikes},
    {"shifted_steady", "time per call after the shift", UNIT_NS, .of_process = shifted_steady,
     .figure = shifted_figure, .needs_work = true},
    {"shifted_first_call", "first call after the shift", UNIT_NS, .of_process = shifted_first_call},
    {"recovery", "shift to new peak", UNIT_NS, .of_process = recovery},
    {"peak_rss", "peak resident memory", UNIT_BYTES, .of_process = peak_rss},
    {"build", "build time", UNIT_NS, .of_cell = build, .once = true},
    {"server_cpu", "the compile server's CPU time", UNIT_NS, .of_cell = server_cpu, .once = true},
    {"binary_size", "size of the executable", UNIT_BYTES, .of_cell = binary_size, .once = true},
    {"model_misses", "mispredicted by the model", UNIT_NUMBER, .of_cell = model_misses,
     .judges_model = true, .once = true},
    {"llvm_misses", "mispredicted by LLVM", UNIT_NUMBER, .of_cell = llvm_misses, .once = true},
    {"fewest_misses", "mispredicted at best", UNIT_NUMBER, .of_cell = fewest_misses, .once = true},

    {"compiles", "compiles", UNIT_NUMBER, .of_process = vm_log_compiles},
    {"baseline_compiles", "baseline compiles", UNIT_NUMBER, .of_process = vm_log_baseline_compiles},
    {"osr_entries", "OSR entries", UNIT_NUMBER, .of_process = vm_log_osr_entries},
    {"deopts", "deoptimisations", UNIT_NUMBER, .of_process = vm_log_deopts},
    {"shifted_deopts", "deoptimisations after the shift", UNIT_NUMBER,
     .of_process = vm_log_shifted_deopts},
    {"code_cache_full", "full code caches", UNIT_NUMBER, .of_process = vm_log_code_cache_full},
    {"guarded_values", "guarded values", UNIT_NUMBER, .of_process = vm_log_guarded_values},
    {"guarded_targets", "guarded calls", UNIT_NUMBER, .of_process = vm_log_guarded_targets},
    {"guarded_branches", "dropped branches", UNIT_NUMBER, .of_process = vm_log_guarded_branches},
    {"polls", "safepoint polls", UNIT_NUMBER, .of_process = vm_log_polls},
    {"safepoint_reach", "time to a safepoint", UNIT_NS, .of_process = vm_log_safepoint_reach_ns},
    {"vm_start", "starting the VM", UNIT_NS, .of_process = vm_log_start_ns},
    {"interpreting", "interpreting", UNIT_NS, .of_process = vm_log_interpreting_ns},
    {"running_baseline", "baseline code", UNIT_NS, .of_process = vm_log_running_baseline_ns},
    {"loading_compiler", "loading the compiler", UNIT_NS, .of_process = vm_log_loading_ns},
    {"compiling", "compiling", UNIT_NS, .of_process = vm_log_compiling_ns},
    {"compile_cpu", "CPU time for getting code", UNIT_NS, .of_process = vm_log_compile_cpu_ns},
    {"late_compiling", "compiling late", UNIT_NS, .of_process = vm_log_late_compiling_ns},
    {"running_compiled", "compiled code", UNIT_NS, .of_process = vm_log_running_compiled_ns},
    {"exiting", "exit", UNIT_NS, .of_process = vm_log_exiting_ns},
};

const Metric *metric_find(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(METRICS); i++)
        if (strcmp(METRICS[i].name, name) == 0)
            return &METRICS[i];
    return NULL;
}

const char **metric_names(void) {
    const char **names = g_new0(const char *, G_N_ELEMENTS(METRICS) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(METRICS); i++)
        names[i] = METRICS[i].name;
    return names;
}

GArray *metric_values(const Metric *metric, const CellSummary *cell) {
    GArray *values = g_array_new(false, false, sizeof(double));
    if (metric->of_cell != NULL) {
        metric->of_cell(cell->cell, values);
        return values;
    }
    for (guint i = 0; i < cell->processes->len; i++) {
        const double value = metric->of_process(&g_array_index(cell->processes, ProcessSummary, i));
        g_array_append_val(values, value);
    }
    return values;
}

Estimate metric_figure(const Metric *metric, const CellSummary *cell, const GArray *values) {
    if (metric->figure != NULL)
        return metric->figure(cell);
    const Estimate median = estimate_median((const double *)values->data, values->len);
    return metric->unit == UNIT_NUMBER ? (Estimate){median.value, NAN, NAN} : median;
}
