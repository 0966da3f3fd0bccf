#include "driver/report/export/exports.h"

#include "driver/analyse/ladder.h"
#include "driver/findings/findings.h"
#include "driver/store/store.h"
#include "driver/text/csv.h"

#include <inttypes.h>

static const double NS_PER_MS = 1e6;

static void csv_group(GString *csv, const Group *group) {
    csv_text(csv, group->workload->name);
    csv_text(csv, group->kernel);
    csv_text(csv, group->size);
}

static void csv_estimate(GString *csv, Estimate estimate) {
    csv_number(csv, estimate.value);
    csv_number(csv, estimate.low);
    csv_number(csv, estimate.high);
}

static double unless_zero(double number) {
    return number > 0 ? number : NAN;
}

static void csv_cell(GString *csv, const CellSummary *summary) {
    const Cell *cell = summary->cell;
    g_autofree char *checksum = g_strdup_printf("%016" PRIx64, cell->checksum);
    csv_group(csv, summary->group);
    csv_text(csv, cell->variant);
    csv_text(csv, cell_status_name(cell->status));
    csv_text(csv, cell->has_checksum ? checksum : NULL);
    csv_number(csv, summary->startup_ns.value / NS_PER_MS);
    csv_number(csv, summary->setup_ns / NS_PER_MS);
    csv_estimate(csv, summary->steady_ns);
    csv_estimate(csv, summary->speedup);
    csv_text(csv, verdict_name(summary->verdict));
    csv_text(csv, warmup_class_name(summary->warmup_class));
    csv_number(csv, summary->time_to_peak_ns.value / NS_PER_MS);
    csv_number(csv, summary->break_even_calls);
    csv_number(csv, round(summary->peak_rss_kb));
    csv_number(csv, unless_zero(cell->build_ms));
    csv_number(csv, unless_zero((double)cell->binary_bytes));
    csv_text(csv, summary->group->workload->baseline);
    csv_number(csv, unless_zero(summary->processes->len));
    csv_number(csv, summary->watched_ns / NS_PER_MS);
    csv_number(csv, summary->cpu_ns / NS_PER_MS);
    csv_number(csv, summary->shifted_ns.value);
    csv_number(csv, summary->recovery_ns / NS_PER_MS);
    g_autofree char *one_line =
        cell->message != NULL ? g_strdelimit(g_strdup(cell->message), "\r\n", ' ') : NULL;
    csv_text(csv, one_line);
    csv_text(csv, training_name(cell_training(summary->group, cell)));
    csv_number(csv, summary->best_aot_speedup.value);
    csv_end_row(csv);
}

char *export_summary_csv(const Summary *summary) {
    GString *csv = g_string_new(
        "workload,kernel,size,variant,status,checksum,startup_ms,setup_ms,"
        "steady_ns,steady_ns_low,steady_ns_high,speedup,speedup_low,speedup_high,"
        "verdict,warmup_class,time_to_peak_ms,break_even_calls,peak_rss_kb,build_ms,binary_bytes,"
        "baseline,processes,watched_ms,cpu_ms,shifted_ns,recovery_ms,message,"
        "trained,best_aot_speedup\n");
    for (guint i = 0; i < summary->cells->len; i++)
        csv_cell(csv, summary->cells->pdata[i]);
    return g_string_free(csv, FALSE);
}

char *export_findings_csv(const GPtrArray *findings) {
    GString *csv = g_string_new("experiment,runtime,finding,evidence,claim\n");
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        csv_text(csv, finding->experiment);
        csv_text(csv, finding->runtime);
        csv_text(csv, outcome_name(finding->outcome));
        csv_text(csv, finding->evidence);
        csv_text(csv, finding->claim);
        csv_end_row(csv);
    }
    return g_string_free(csv, FALSE);
}

static void csv_attribution(GString *csv, const Rung *ladder, const GroupSummary *group) {
    const Attribution attribution = ladder_attribute(ladder, group);
    for (int s = 0; s < attribution.step_count; s++) {
        const LadderStep *step = &attribution.steps[s];
        csv_group(csv, group->group);
        csv_text(csv, ladder[step->from].variant);
        csv_text(csv, ladder[step->to].variant);
        csv_estimate(csv, step->speedup);
        csv_text(csv, verdict_name(verdict_of(step->speedup)));
        csv_end_row(csv);
    }
}

char *export_attribution_csv(const Summary *summary) {
    GString *csv =
        g_string_new("workload,kernel,size,from,to,speedup,speedup_low,speedup_high,verdict\n");
    for (guint w = 0; w < summary->workloads->len; w++) {
        const GPtrArray *groups = ((WorkloadSummary *)summary->workloads->pdata[w])->groups;
        const Rung *ladder = ladder_for(groups);
        for (guint i = 0; i < groups->len; i++)
            csv_attribution(csv, ladder, groups->pdata[i]);
    }
    return g_string_free(csv, FALSE);
}

static void append_json(GString *text, json_t *value) {
    g_autoptr(json_t) owned = value;
    g_autofree char *line = json_dumps(owned, JSON_COMPACT | JSON_REAL_PRECISION(5));
    g_string_append(text, line);
}

static json_int_t steady_calls(const ProcessSummary *process) {
    const Phase *phase = &process->process->main;
    const GArray *batches = phase->turns->len > 0 ? phase->turns : phase->batches;
    json_int_t calls = 0;
    for (guint i = phase->turns->len > 0 ? 0 : process->main.peak_batch; i < batches->len; i++)
        calls += g_array_index(batches, Batch, i).calls;
    return calls;
}

/* Calls are timed by the wall clock alone, so cpu_time, which the format demands, repeats it. */
char *export_benchmark_json(const Summary *summary) {
    const Run *run = summary->run;
    GString *text = g_string_new("{\"context\":");
    append_json(text,
                json_pack("{ss? ss sO* sO* si}", "date", run->started, "executable", "aotjit",
                          "cpu", json_object_get(run->machine, "cpu"), "num_cpus",
                          json_object_get(run->machine, "cpus_available"), "format", STORE_FORMAT));
    g_string_append(text, ",\n\"benchmarks\":[");
    const char *separator = "\n";
    for (guint i = 0; i < summary->cells->len; i++) {
        const CellSummary *cell = summary->cells->pdata[i];
        g_autofree char *name = g_strjoin("/", cell->group->workload->name, cell->group->kernel,
                                          cell->group->size, cell->cell->variant, NULL);
        for (guint p = 0; cell->cell->status == CELL_OK && p < cell->processes->len; p++) {
            const ProcessSummary *process = &g_array_index(cell->processes, ProcessSummary, p);
            g_string_append(text, separator);
            append_json(text, json_pack("{ss sI sf sf ss}", "name", name, "iterations",
                                        steady_calls(process), "real_time", process->main.steady_ns,
                                        "cpu_time", process->main.steady_ns, "time_unit", "ns"));
            separator = ",\n";
        }
    }
    g_string_append(text, "\n]}\n");
    return g_string_free(text, FALSE);
}
