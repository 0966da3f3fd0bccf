#include "driver/compare/json.h"

#include "driver/compare/tally.h"

enum { JSON_FORMAT = 1 };

/* What does not apply is null. */
static json_t *estimate_json(Estimate estimate) {
    if (isnan(estimate.value))
        return json_null();
    return json_pack("{sf so? so?}", "value", estimate.value, "low", json_real(estimate.low),
                     "high", json_real(estimate.high));
}

static const char *verdict_or_null(Verdict verdict) {
    return verdict != VERDICT_NONE ? verdict_name(verdict) : NULL;
}

static json_t *figures_json(const CellSummary *cell) {
    return json_pack("{ss sb so so so so ss?}", "status", cell_status_name(cell->cell->status),
                     "settled", summary_is_steady(cell), "steady_ns",
                     estimate_json(cell->steady_ns), "startup_ns", estimate_json(cell->startup_ns),
                     "memory_bytes", estimate_json(cell_memory_bytes(cell)), "speedup",
                     estimate_json(cell->speedup), "verdict", verdict_or_null(cell->verdict));
}

static json_t *change_json(const Change *change) {
    const Group *group = change->before->group;
    return json_pack("{ss ss ss ss so ss? sb so so}", "workload", group->workload->name, "kernel",
                     group->kernel, "size", group->size, "variant", change->before->cell->variant,
                     "speedup", estimate_json(change->speedup), "verdict",
                     verdict_or_null(verdict_of(change->speedup)), "checksum_changed",
                     change_alters_checksum(change), "before", figures_json(change->before),
                     "after", figures_json(change->after));
}

static json_t *findings_json(const Pair *pair) {
    json_t *findings = json_array();
    for (guint i = 0; i < pair->first->findings->len; i++) {
        const Finding *before = pair->first->findings->pdata[i];
        const Finding *after = pair_find_finding(pair, before);
        if (after != NULL)
            json_array_append_new(
                findings, json_pack("{ss ss ss ss}", "experiment", before->experiment, "runtime",
                                    before->runtime, "before", outcome_name(before->outcome),
                                    "after", outcome_name(after->outcome)));
    }
    return findings;
}

static json_t *pair_json(const Pair *pair, const json_t *view) {
    json_t *cells = json_array();
    for (guint i = 0; i < pair->changes->len; i++)
        json_array_append_new(cells, change_json(&g_array_index(pair->changes, Change, i)));
    const Estimate speedup = mean_of(tally_all(pair).speedup);
    return json_pack(
        "{ss ss sb so ss? sO sO sO so so}", "first", pair->first_name, "later", pair->later_name,
        "same_rounds", pair->same_rounds, "speedup", estimate_json(speedup), "verdict",
        verdict_or_null(verdict_of(speedup)), "summary", json_object_get(view, "sentences"),
        "conclusions", json_object_get(json_object_get(view, "conclusions"), "list"), "warnings",
        json_object_get(view, "warnings"), "findings", findings_json(pair), "cells", cells);
}

static json_t *run_json(const char *name, const char *cpu, const Run *run) {
    return json_pack("{ss ss ss? ss?}", "name", name, "cpu", cpu, "commit", run_commit(run),
                     "started", run->started);
}

static json_t *gate_json(const json_t *gate) {
    if (gate == NULL)
        return json_null();
    return json_pack("{ss ss sO}", "outcome", field_text(gate, "outcome"), "summary",
                     field_text(gate, "sentence"), "objections",
                     json_object_get(gate, "objections"));
}

json_t *compare_json(const GArray *pairs, const json_t *view) {
    const Pair *all = (const Pair *)pairs->data;
    json_t *runs = json_pack("[o]", run_json(all->first_name, all->first_cpu, all->first->run));
    json_t *comparisons = json_array();
    for (guint p = 0; p < pairs->len; p++) {
        json_array_append_new(runs,
                              run_json(all[p].later_name, all[p].later_cpu, all[p].later->run));
        json_array_append_new(
            comparisons, pair_json(&all[p], json_array_get(json_object_get(view, "pairs"), p)));
    }
    return json_pack("{si so so so}", "format", JSON_FORMAT, "runs", runs, "gate",
                     gate_json(json_object_get(view, "gate")), "comparisons", comparisons);
}
