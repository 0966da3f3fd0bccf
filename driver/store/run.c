#include "driver/store/run.h"

#include "driver/support/quote.h"

#include <math.h>
#include <string.h>

static void event_clear(void *event) {
    json_decref(((VmEvent *)event)->fields);
}

static Phase phase_new(void) {
    return (Phase){.batches = g_array_new(false, false, sizeof(Batch)),
                   .turns = g_array_new(false, false, sizeof(Batch))};
}

static void phase_clear(const Phase *phase) {
    g_array_unref(phase->batches);
    g_array_unref(phase->turns);
}

Process *process_new(int round) {
    Process *process = g_new0(Process, 1);
    process->round = round;
    process->main = phase_new();
    process->shifted = phase_new();
    process->events = g_array_new(false, false, sizeof(VmEvent));
    g_array_set_clear_func(process->events, event_clear);
    process->event_counts = json_object();
    return process;
}

void process_add_event(Process *process, const char *kind, int64_t at_ns, json_t *fields) {
    json_int_t count = json_integer_value(json_object_get(process->event_counts, kind)) + 1;
    json_object_set_new(process->event_counts, kind, json_integer(count));
    VmEvent event = {g_intern_string(kind), at_ns, fields};
    if (count <= EVENTS_KEPT_PER_KIND)
        g_array_append_val(process->events, event);
    else
        event_clear(&event);
}

int process_count_guards(const Process *process, const char *kind) {
    int count = 0;
    for (guint i = 0; i < process->events->len; i++) {
        const VmEvent *event = &g_array_index(process->events, VmEvent, i);
        const json_t *guards = json_object_get(event->fields, "speculated");
        for (size_t j = 0; j < json_array_size(guards); j++)
            count += g_str_equal(field_text(json_array_get(guards, j), "kind"), kind);
    }
    return count;
}

void process_free(Process *process) {
    phase_clear(&process->main);
    phase_clear(&process->shifted);
    g_array_unref(process->events);
    json_decref(process->event_counts);
    g_free(process);
}

static void cell_free(void *data) {
    Cell *cell = data;
    g_free(cell->variant);
    g_free(cell->message);
    json_decref(cell->branches);
    g_array_unref(cell->startup_ns);
    g_ptr_array_unref(cell->processes);
    g_free(cell);
}

Cell *group_add_cell(Group *group, const char *variant) {
    Cell *cell = g_new0(Cell, 1);
    cell->variant = g_strdup(variant);
    cell->startup_ns = g_array_new(false, false, sizeof(double));
    cell->processes = g_ptr_array_new_with_free_func((GDestroyNotify)process_free);
    g_ptr_array_add(group->cells, cell);
    return cell;
}

Group *group_new(const RunWorkload *workload, const char *kernel, const char *size) {
    Group *group = g_new0(Group, 1);
    *group = (Group){workload, g_strdup(kernel), g_strdup(size), TRAINING_UNKNOWN,
                     g_ptr_array_new_with_free_func(cell_free)};
    return group;
}

void group_free(Group *group) {
    g_free(group->kernel);
    g_free(group->size);
    g_ptr_array_unref(group->cells);
    g_free(group);
}

static void workload_free(void *data) {
    RunWorkload *workload = data;
    g_free(workload->name);
    g_free(workload->summary);
    g_free(workload->location);
    g_free(workload->hash);
    g_free(workload->baseline);
    g_free(workload->claims);
    g_free(workload->typed);
    g_free(workload->package);
    g_free(workload->commit);
    json_decref(workload->sources);
    g_ptr_array_unref(workload->notes);
    g_free(workload);
}

RunWorkload *run_add_workload(Run *run, const char *name) {
    RunWorkload *workload = g_new0(RunWorkload, 1);
    workload->name = g_strdup(name);
    workload->notes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(run->workloads, workload);
    return workload;
}

static void variant_free(void *data) {
    RunVariant *variant = data;
    g_free(variant->name);
    g_free(variant->family);
    g_free(variant->summary);
    g_free(variant->flags);
    g_free(variant->version);
    g_free(variant);
}

RunVariant *run_add_variant(Run *run, const char *name) {
    RunVariant *variant = g_new0(RunVariant, 1);
    variant->name = g_strdup(name);
    g_ptr_array_add(run->variants, variant);
    return variant;
}

Run *run_new(const char *name) {
    Run *run = g_new0(Run, 1);
    run->name = g_strdup(name);
    run->machine = json_object();
    run->settings = json_object();
    run->explanations = json_array();
    run->variants = g_ptr_array_new_with_free_func(variant_free);
    run->workloads = g_ptr_array_new_with_free_func(workload_free);
    run->groups = g_ptr_array_new_with_free_func((GDestroyNotify)group_free);
    run->damaged = g_ptr_array_new_with_free_func(g_free);
    return run;
}

void run_free(Run *run) {
    g_free(run->name);
    g_free(run->started);
    json_decref(run->machine);
    json_decref(run->settings);
    json_decref(run->explanations);
    g_ptr_array_unref(run->damaged);
    g_ptr_array_unref(run->groups);
    g_ptr_array_unref(run->variants);
    g_ptr_array_unref(run->workloads);
    g_free(run);
}

/* Workloads, variants and cells all begin with their name. */
static const void *find_named(const GPtrArray *items, const char *name) {
    for (guint i = 0; i < items->len; i++)
        if (g_strcmp0(*(char **)items->pdata[i], name) == 0)
            return items->pdata[i];
    return NULL;
}

const RunWorkload *run_find_workload(const Run *run, const char *name) {
    return find_named(run->workloads, name);
}

const RunVariant *run_find_variant(const Run *run, const char *name) {
    return find_named(run->variants, name);
}

const Cell *group_find_cell(const Group *group, const char *variant) {
    return find_named(group->cells, variant);
}

bool cell_is_familiar(const Cell *cell) {
    return json_is_true(json_object_get(cell->branches, "familiar"));
}

Training cell_training(const Group *group, const Cell *cell) {
    return cell->uses_model && cell_is_familiar(cell) ? TRAINING_SEEN : group->training;
}

const char *training_name(Training training) {
    return training == TRAINING_SEEN ? "yes" : training == TRAINING_UNSEEN ? "no" : "";
}

const char *cell_status_name(CellStatus status) {
    static const char *const names[CELL_STATUS_COUNT] = {
        [CELL_OK] = "ok",
        [CELL_BUILD_FAILED] = "build-failed",
        [CELL_CRASHED] = "crashed",
        [CELL_TIMEOUT] = "timeout",
        [CELL_MISMATCH] = "mismatch",
        [CELL_SKIPPED] = "skipped",
        [CELL_NO_WORK] = "no-work",
    };
    return names[status];
}

bool cell_has_samples(const Cell *cell) {
    return cell->status == CELL_OK || cell->status == CELL_NO_WORK;
}

bool cell_failed(const Cell *cell) {
    return !cell_has_samples(cell) && cell->status != CELL_SKIPPED;
}

bool cell_has_settled(const Cell *cell) {
    guint settled = 0;
    for (guint i = 0; i < cell->processes->len; i++)
        settled += ((const Process *)cell->processes->pdata[i])->main.settled;
    return 2 * settled >= cell->processes->len;
}

bool checksums_agree(uint64_t a, uint64_t b, double tolerance) {
    if (a == b || tolerance == 0)
        return a == b;
    double x, y;
    memcpy(&x, &a, sizeof x);
    memcpy(&y, &b, sizeof y);
    return isfinite(x) && isfinite(y) && fabs(x - y) <= tolerance * fmax(fabs(x), fabs(y));
}

const char *run_commit(const Run *run) {
    const char *commit = NULL;
    for (guint i = 0; i < run->workloads->len; i++) {
        const char *own = ((const RunWorkload *)run->workloads->pdata[i])->commit;
        if (own && commit && !g_str_equal(own, commit))
            return NULL;
        commit = own ? own : commit;
    }
    return commit;
}

char *group_name(const Group *group) {
    return g_strjoin("/", group->workload->name, group->kernel, group->size, NULL);
}

char *workload_command(const RunWorkload *workload, const char *command, const char *variants) {
    if (!workload->typed)
        return QUOTE("aotjit", command, workload->location, "--variants", variants);
    g_autofree char *start = QUOTE("aotjit", command, "--variants", variants);
    return g_strjoin(" ", start, workload->typed, NULL);
}

char *cell_command(const Group *group, const Cell *cell) {
    if (group->workload->typed)
        return workload_command(group->workload, "check", cell->variant);
    return QUOTE("aotjit", "run", group->workload->location, group->kernel, group->size,
                 "--variant", cell->variant);
}
