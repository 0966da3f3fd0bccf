#include "driver/store/codec.h"

#include <inttypes.h>

/* Far beyond any real time or count, and small enough that sums cannot overflow. */
static const json_int_t LARGEST = (json_int_t)1 << 48;

static json_t *encode_checksum(uint64_t checksum) {
    return json_sprintf("%016" PRIx64, checksum);
}

/* The digits after the fourth are noise, and would be a fifth of a run's size. */
static int64_t to_four_digits(int64_t value) {
    int64_t unit = 1;
    while (value / unit >= 10000)
        unit *= 10;
    return (value + unit / 2) / unit * unit;
}

/* Columns of small, similar numbers compress to a few bytes a batch. */
static json_t *encode_batches(const GArray *batches) {
    if (batches->len == 0)
        return NULL;
    json_t *gaps = json_array(), *elapsed = json_array(), *calls = json_array();
    int64_t end_at_ns = 0;
    for (guint i = 0; i < batches->len; i++) {
        const Batch *batch = &g_array_index(batches, Batch, i);
        json_array_append_new(gaps, json_integer(batch->start_at_ns - end_at_ns));
        json_array_append_new(elapsed, json_integer(to_four_digits(batch->elapsed_ns)));
        json_array_append_new(calls, json_integer(batch->calls));
        end_at_ns = batch->start_at_ns + batch->elapsed_ns;
    }
    return json_pack("{so so so}", "gap_ns", gaps, "elapsed_ns", elapsed, "calls", calls);
}

static json_t *encode_phase(const Phase *phase) {
    if (phase->batches->len == 0)
        return NULL;
    json_t *json = json_pack("{so sb so*}", "checksum", encode_checksum(phase->checksum), "settled",
                             phase->settled, "turns", encode_batches(phase->turns));
    json_object_update_new(json, encode_batches(phase->batches));
    return json;
}

static json_t *encode_process(const Process *process) {
    json_t *events = json_array();
    for (guint i = 0; i < process->events->len; i++) {
        const VmEvent *event = &g_array_index(process->events, VmEvent, i);
        json_array_append_new(
            events, json_pack("[s I O]", event->kind, (json_int_t)event->at_ns, event->fields));
    }
    return json_pack("{si sI sI so so* sI sI sI sf so sO}", "round", process->round, //
                     "setup_at_ns", (json_int_t)process->setup_at_ns,                //
                     "setup_ns", (json_int_t)process->setup_ns,                      //
                     "main", encode_phase(&process->main),                           //
                     "shifted", encode_phase(&process->shifted),                     //
                     "exit_at_ns", (json_int_t)process->exit_at_ns,                  //
                     "cpu_ns", (json_int_t)process->cpu_ns,                          //
                     "peak_rss_kb", (json_int_t)process->peak_rss_kb,                //
                     "empty_call_ns", process->empty_call_ns,                        //
                     "events", events, "event_counts", process->event_counts);
}

static json_t *encode_cell(const Cell *cell) {
    json_t *startups = json_array(), *processes = json_array();
    for (guint i = 0; i < cell->startup_ns->len; i++)
        json_array_append_new(startups, json_real(g_array_index(cell->startup_ns, double, i)));
    for (guint i = 0; i < cell->processes->len; i++)
        json_array_append_new(processes, encode_process(cell->processes->pdata[i]));
    return json_pack("{ss ss ss* so* sf sI so* so* sO* so so}", "variant", cell->variant,     //
                     "status", cell_status_name(cell->status), "message", cell->message,      //
                     "checksum", cell->has_checksum ? encode_checksum(cell->checksum) : NULL, //
                     "build_ms", cell->build_ms, "binary_bytes", (json_int_t)cell->binary_bytes,
                     "server_cpu_ns",
                     cell->server_cpu_ns ? json_integer(cell->server_cpu_ns) : NULL, "uses_model",
                     cell->uses_model ? json_true() : NULL, "branches", cell->branches,
                     "startup_ns", startups, "processes", processes);
}

json_t *codec_encode_group(const Group *group) {
    json_t *cells = json_array();
    for (guint i = 0; i < group->cells->len; i++)
        json_array_append_new(cells, encode_cell(group->cells->pdata[i]));
    json_t *trained =
        group->training == TRAINING_UNKNOWN ? NULL : json_boolean(group->training == TRAINING_SEEN);
    return json_pack("{ss ss ss so* so}", "workload", group->workload->name, "kernel",
                     group->kernel, "size", group->size, "trained", trained, "cells", cells);
}

static json_t *encode_workload(const RunWorkload *workload) {
    json_t *notes = json_array();
    for (guint i = 0; i < workload->notes->len; i++)
        json_array_append_new(notes, json_string(workload->notes->pdata[i]));
    return json_pack("{ss ss* ss* ss* ss* sb sf ss* so so* ss* ss* so* ss* sO*}", "name",
                     workload->name,                                                     //
                     "summary", workload->summary, "location", workload->location,       //
                     "hash", workload->hash, "baseline", workload->baseline,             //
                     "has_cases", workload->has_cases, "tolerance", workload->tolerance, //
                     "claims", workload->claims, "notes", notes,                         //
                     "whole_program", workload->is_program ? json_true() : NULL,         //
                     "typed", workload->typed, "package", workload->package,             //
                     "tuned", workload->tuned ? json_true() : NULL,                      //
                     "commit", workload->commit, "sources", workload->sources);
}

json_t *codec_encode_plan(const Run *run) {
    json_t *variants = json_array(), *workloads = json_array();
    for (guint i = 0; i < run->variants->len; i++) {
        const RunVariant *variant = run->variants->pdata[i];
        json_array_append_new(variants,
                              json_pack("{ss ss* ss* ss* ss*}", "name", variant->name, "family",
                                        variant->family, "summary", variant->summary, "flags",
                                        variant->flags, "version", variant->version));
    }
    for (guint i = 0; i < run->workloads->len; i++)
        json_array_append_new(workloads, encode_workload(run->workloads->pdata[i]));
    return json_pack("{ss ss* sO si so so}", "name", run->name, "started", run->started, "settings",
                     run->settings, "planned_groups", run->planned_groups, "variants", variants,
                     "workloads", workloads);
}

static bool reject(json_error_t *problem, const char *text) {
    g_strlcpy(problem->text, text, sizeof problem->text);
    return false;
}

static bool integer_at(const json_t *array, size_t index, json_int_t least, int64_t *value) {
    const json_t *item = json_array_get(array, index);
    *value = json_integer_value(item);
    return json_is_integer(item) && *value >= least && *value <= LARGEST;
}

static bool decode_batches(json_t *json, GArray *batches, json_error_t *problem) {
    json_t *gaps, *elapsed, *calls;
    if (json_unpack_ex(json, problem, 0, "{so so so}", "gap_ns", &gaps, "elapsed_ns", &elapsed,
                       "calls", &calls))
        return false;
    int64_t end_at_ns = 0;
    for (size_t i = 0; i < json_array_size(calls); i++) {
        Batch batch;
        int64_t gap_ns;
        if (!integer_at(gaps, i, -LARGEST, &gap_ns) || !integer_at(calls, i, 1, &batch.calls) ||
            !integer_at(elapsed, i, 0, &batch.elapsed_ns) || llabs(end_at_ns) > LARGEST)
            return reject(problem, "a batch is missing or out of range");
        batch.start_at_ns = end_at_ns + gap_ns;
        end_at_ns = batch.start_at_ns + batch.elapsed_ns;
        g_array_append_val(batches, batch);
    }
    return batches->len > 0 || reject(problem, "a phase has no batches");
}

static bool decode_phase(json_t *json, Phase *phase, json_error_t *problem) {
    const char *checksum;
    int settled;
    json_t *turns = NULL;
    if (json_unpack_ex(json, problem, 0, "{ss sb s?o}", "checksum", &checksum, "settled", &settled,
                       "turns", &turns))
        return false;
    phase->checksum = g_ascii_strtoull(checksum, NULL, 16);
    phase->settled = settled;
    return decode_batches(json, phase->batches, problem) &&
           (!turns || decode_batches(turns, phase->turns, problem));
}

static bool decode_process(json_t *json, Cell *cell, json_error_t *problem) {
    Process *process = process_new(0);
    g_ptr_array_add(cell->processes, process);
    json_t *main, *shifted = NULL, *events, *counts;
    if (json_unpack_ex(json, problem, 0, "{si sI sI so s?o sI sI sI sF so so}", "round",
                       &process->round, "setup_at_ns", &process->setup_at_ns, "setup_ns",
                       &process->setup_ns, "main", &main, "shifted", &shifted, "exit_at_ns",
                       &process->exit_at_ns, "cpu_ns", &process->cpu_ns, "peak_rss_kb",
                       &process->peak_rss_kb, "empty_call_ns", &process->empty_call_ns, "events",
                       &events, "event_counts", &counts))
        return false;
    if (process->round < 0 || process->round >= MAX_ROUNDS)
        return reject(problem, "a round is out of range");
    for (size_t i = 0; i < json_array_size(events); i++) {
        const char *kind;
        json_int_t at_ns;
        json_t *fields;
        if (json_unpack_ex(json_array_get(events, i), problem, 0, "[s I o]", &kind, &at_ns,
                           &fields))
            return false;
        process_add_event(process, kind, at_ns, json_incref(fields));
    }
    json_object_update(process->event_counts, counts);
    return decode_phase(main, &process->main, problem) &&
           (!shifted || decode_phase(shifted, &process->shifted, problem));
}

static bool decode_status(const char *name, Cell *cell, json_error_t *problem) {
    for (cell->status = 0; cell->status < CELL_STATUS_COUNT; cell->status++)
        if (g_str_equal(name, cell_status_name(cell->status)))
            return true;
    return reject(problem, "a cell's status is unknown");
}

static bool decode_cell(json_t *json, const Run *run, Group *group, json_error_t *problem) {
    const char *variant, *status, *message = NULL, *checksum = NULL;
    double build_ms;
    json_int_t binary_bytes;
    json_t *startups, *processes;
    if (json_unpack_ex(json, problem, 0, "{ss ss s?s s?s sF sI so so}", "variant", &variant,
                       "status", &status, "message", &message, "checksum", &checksum, "build_ms",
                       &build_ms, "binary_bytes", &binary_bytes, "startup_ns", &startups,
                       "processes", &processes))
        return false;
    if (!run_find_variant(run, variant))
        return reject(problem, "a cell's variant is not in run.json");
    Cell *cell = group_add_cell(group, variant);
    cell->message = g_strdup(message);
    cell->has_checksum = checksum != NULL;
    cell->checksum = checksum ? g_ascii_strtoull(checksum, NULL, 16) : 0;
    cell->build_ms = build_ms;
    cell->binary_bytes = binary_bytes;
    cell->server_cpu_ns = json_integer_value(json_object_get(json, "server_cpu_ns"));
    cell->uses_model = json_is_true(json_object_get(json, "uses_model"));
    cell->branches = json_incref(json_object_get(json, "branches"));
    for (size_t i = 0; i < json_array_size(startups); i++) {
        double startup_ns = json_number_value(json_array_get(startups, i));
        g_array_append_val(cell->startup_ns, startup_ns);
    }
    for (size_t i = 0; i < json_array_size(processes); i++)
        if (!decode_process(json_array_get(processes, i), cell, problem))
            return false;
    return decode_status(status, cell, problem);
}

Group *codec_decode_group(json_t *json, const Run *run, json_error_t *problem) {
    const char *name, *kernel, *size;
    json_t *cells;
    if (json_unpack_ex(json, problem, 0, "{ss ss ss so}", "workload", &name, "kernel", &kernel,
                       "size", &size, "cells", &cells))
        return NULL;
    const RunWorkload *workload = run_find_workload(run, name);
    if (!workload) {
        reject(problem, "its workload is not in run.json");
        return NULL;
    }
    g_autoptr(Group) group = group_new(workload, kernel, size);
    const json_t *trained = json_object_get(json, "trained");
    if (json_is_boolean(trained))
        group->training = json_is_true(trained) ? TRAINING_SEEN : TRAINING_UNSEEN;
    for (size_t i = 0; i < json_array_size(cells); i++)
        if (!decode_cell(json_array_get(cells, i), run, group, problem))
            return NULL;
    return g_steal_pointer(&group);
}

static void decode_workload(const json_t *json, Run *run) {
    RunWorkload *workload = run_add_workload(run, NULL);
    workload->name = g_strdup(field_text(json, "name"));
    workload->summary = g_strdup(field_text(json, "summary"));
    workload->location = g_strdup(field_text(json, "location"));
    workload->hash = g_strdup(field_text(json, "hash"));
    workload->baseline = g_strdup(field_text(json, "baseline"));
    workload->has_cases = json_is_true(json_object_get(json, "has_cases"));
    workload->is_program = json_is_true(json_object_get(json, "whole_program"));
    workload->typed = g_strdup(json_string_value(json_object_get(json, "typed")));
    workload->package = g_strdup(json_string_value(json_object_get(json, "package")));
    workload->commit = g_strdup(json_string_value(json_object_get(json, "commit")));
    workload->sources = json_incref(json_object_get(json, "sources"));
    workload->tuned = json_is_true(json_object_get(json, "tuned"));
    workload->tolerance = field_number(json, "tolerance");
    workload->claims = g_strdup(json_string_value(json_object_get(json, "claims")));
    const json_t *notes = json_object_get(json, "notes");
    for (size_t i = 0; json_is_string(json_array_get(notes, i)); i++)
        g_ptr_array_add(workload->notes, g_strdup(json_string_value(json_array_get(notes, i))));
}

static void decode_variant(const json_t *json, Run *run) {
    RunVariant *variant = run_add_variant(run, NULL);
    variant->name = g_strdup(field_text(json, "name"));
    variant->family = g_strdup(field_text(json, "family"));
    variant->summary = g_strdup(field_text(json, "summary"));
    variant->flags = g_strdup(field_text(json, "flags"));
    variant->version = g_strdup(field_text(json, "version"));
}

bool codec_decode_plan(json_t *json, Run *run, json_error_t *problem) {
    json_t *settings, *variants, *workloads;
    if (json_unpack_ex(json, problem, 0, "{so si so so}", "settings", &settings, "planned_groups",
                       &run->planned_groups, "variants", &variants, "workloads", &workloads))
        return false;
    if (run->planned_groups < 0 || run->planned_groups > MAX_CELLS)
        return reject(problem, "planned_groups is out of range");
    run->name = g_strdup(field_text(json, "name"));
    run->started = g_strdup(field_text(json, "started"));
    json_object_update(run->settings, settings);
    for (size_t i = 0; i < json_array_size(variants); i++)
        decode_variant(json_array_get(variants, i), run);
    for (size_t i = 0; i < json_array_size(workloads); i++)
        decode_workload(json_array_get(workloads, i), run);
    return true;
}
