/* Stores a simulated run, for testing and timing `aotjit report` and `aotjit compare`.
 *
 * Each workload has 2 kernels, 3 sizes and 8 variants: 48 cells. In the first, `aot` takes 100 ns
 * times the size, and the others are faster by the factors in VARIANTS. A whole program
 * takes 10 ms times the size under `aot`, and in the VM 30 ms more than those factors say. */
#include "driver/store/store.h"
#include "tests/unit/simulate.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *name;
    const char *family;
    double speedup;
} VARIANTS[] = {
    {"aot", "aot", 1},          {"aot-o3", "aot", 1.25},  {"aot-native", "aot", 1.5},
    {"pgo", "pgo", 1},          {"pgo-native", "pgo", 2}, {"clang-pgo", "pgo", 2.5},
    {"jit-nospec", "jit", 0.8}, {"jit", "jit", 4},
};
static const char *const KERNELS[] = {"first", "second"};

static int workload_count = 1;
static int size_count = 3;
static int process_count = 5;
static double noise = 0.005;
static double slowdown = 1;
static double startup_growth = 1;
static double memory_growth = 1;
static int program_count = 0;
static char *text = "A simulated workload";
static char *name = "sim";
static char *cpu = "Simulated CPU";
static char *hash = "0123abcd";
static char *model = NULL;
static char *commit = NULL;
static char *source = "int run(void) {\n    return 1;\n}\n";
static char *crash = NULL;
static char *claims = NULL;
static gboolean shifts = FALSE;
static gboolean zero = FALSE;

static const GOptionEntry OPTIONS[] = {
    {"workloads", 0, 0, G_OPTION_ARG_INT, &workload_count, "how many", "N"},
    {"sizes", 0, 0, G_OPTION_ARG_INT, &size_count, "for each kernel", "N"},
    {"processes", 0, 0, G_OPTION_ARG_INT, &process_count, "for each cell", "N"},
    {"noise", 0, 0, G_OPTION_ARG_DOUBLE, &noise, "between processes and between batches", "SD"},
    {"slowdown", 0, 0, G_OPTION_ARG_DOUBLE, &slowdown, "of the jit variant", "FACTOR"},
    {"startup", 0, 0, G_OPTION_ARG_DOUBLE, &startup_growth, "of the jit variant", "FACTOR"},
    {"memory", 0, 0, G_OPTION_ARG_DOUBLE, &memory_growth, "of the jit variant", "FACTOR"},
    {"programs", 0, 0, G_OPTION_ARG_INT, &program_count, "how many of the last workloads", "N"},
    {"model", 0, 0, G_OPTION_ARG_FILENAME, &model, "of the CPU", "TEXT"},
    {"commit", 0, 0, G_OPTION_ARG_FILENAME, &commit, "of each workload", "TEXT"},
    {"source", 0, 0, G_OPTION_ARG_FILENAME, &source, "of each workload", "TEXT"},
    {"summary", 0, 0, G_OPTION_ARG_FILENAME, &text, "of each workload", "TEXT"},
    {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, "of the first workload", "TEXT"},
    {"cpu", 0, 0, G_OPTION_ARG_FILENAME, &cpu, "its name", "TEXT"},
    {"hash", 0, 0, G_OPTION_ARG_FILENAME, &hash, "of the sources; the checksums follow it", "TEXT"},
    {"crash", 0, 0, G_OPTION_ARG_FILENAME, &crash, "a variant that crashes", "VARIANT"},
    {"claims", 0, 0, G_OPTION_ARG_FILENAME, &claims, "the text of claims.ini", "TEXT"},
    {"shift", 0, 0, G_OPTION_ARG_NONE, &shifts, "add a phase after workload_shift", NULL},
    {"zero", 0, 0, G_OPTION_ARG_NONE, &zero, "make every time zero", NULL},
    G_OPTION_ENTRY_NULL,
};

static void add_compilation(Process *process, double at_ns, const char *size) {
    process_add_event(process, "compiled", llround(at_ns),
                      json_pack("{ss si s[{ss ss ss s[s]}]}", "function", "kernel", "level", 4,
                                "speculated", "kind", "value", "function", "kernel", "what",
                                "loop bound", "values", size));
}

static void erase_times(Cell *cell, Process *process) {
    for (guint i = 0; i < process->main.batches->len; i++)
        g_array_index(process->main.batches, Batch, i).elapsed_ns = 0;
    g_array_index(cell->startup_ns, double, cell->startup_ns->len - 1) = 0;
}

static void add_process(Cell *cell, const Group *group, double fast_ns, bool in_vm, GRand *random) {
    const double luck = exp(noise * simulate_normal(random));
    Life life = {(in_vm ? 1e6 : 6e5) * luck,
                 30 * fast_ns,
                 in_vm ? 2e7 * luck : 0,
                 fast_ns * luck,
                 6e7,
                 noise};
    Process *process = simulate_process(cell, life, random);
    if (in_vm)
        add_compilation(process, life.fast_at_ns, group->size);
    if (shifts) {
        life.launch_ns = (double)process->exit_at_ns;
        life.fast_at_ns = in_vm ? life.launch_ns + 1e7 : 0;
        simulate_phase(&process->shifted, life, random);
    }
    if (shifts && in_vm) {
        process_add_event(process, "deopt", llround(life.launch_ns) + 100, json_object());
        add_compilation(process, life.fast_at_ns, "7");
    }
    if (g_str_equal(cell->variant, "jit")) {
        g_array_index(cell->startup_ns, double, cell->startup_ns->len - 1) *= startup_growth;
        process->peak_rss_kb = llround((double)process->peak_rss_kb * memory_growth);
    }
    if (zero)
        erase_times(cell, process);
}

static void add_job(Cell *cell, double job_ns, GRand *random) {
    Process *process = process_new((int)cell->processes->len);
    const Batch whole = {0, llround(job_ns * exp(noise * simulate_normal(random))), 1};
    g_array_append_val(process->main.batches, whole);
    process->main.settled = true;
    process->cpu_ns = process->exit_at_ns = whole.elapsed_ns;
    process->peak_rss_kb = 1500;
    g_ptr_array_add(cell->processes, process);
}

static void add_cells(Group *group, double spread, GRand *random) {
    for (size_t v = 0; v < G_N_ELEMENTS(VARIANTS); v++) {
        Cell *cell = group_add_cell(group, VARIANTS[v].name);
        if (g_strcmp0(crash, cell->variant) == 0) {
            cell->status = CELL_CRASHED;
            cell->message = g_strdup("killed by SIGSEGV");
            continue;
        }
        cell->has_checksum = true;
        cell->checksum = g_str_hash(hash);
        cell->build_ms = 120;
        cell->binary_bytes = 20000;
        const double fast_ns = 100 * g_ascii_strtod(group->size, NULL) / VARIANTS[v].speedup *
                               exp(spread * simulate_normal(random)) *
                               (g_str_equal(cell->variant, "jit") ? slowdown : 1);
        const bool in_vm = g_str_equal(VARIANTS[v].family, "jit");
        for (int round = 0; round < process_count; round++) {
            if (group->workload->is_program)
                add_job(cell, 1e5 * fast_ns + (in_vm ? 3e7 : 0), random);
            else
                add_process(cell, group, fast_ns, in_vm, random);
        }
    }
}

static Run *plan_run(const char *directory) {
    g_autofree char *run_name = g_path_get_basename(directory);
    Run *run = run_new(run_name);
    g_free(run->started);
    run->started = g_strdup("2025-01-01T00:00:00Z");
    json_object_update_new(run->machine, json_pack("{ss ss* si}", "cpu", cpu, "cpu_model", model,
                                                   "cpus_available", 2));
    for (size_t v = 0; v < G_N_ELEMENTS(VARIANTS); v++)
        run_add_variant(run, VARIANTS[v].name)->family = g_strdup(VARIANTS[v].family);
    for (int i = 0; i < workload_count; i++) {
        g_autofree char *numbered = g_strdup_printf("%s-%d", name, i + 1);
        RunWorkload *workload = run_add_workload(run, i == 0 ? name : numbered);
        workload->summary = g_strdup(text);
        workload->location = g_strdup(workload->name);
        workload->hash = g_strdup(hash);
        workload->baseline = g_strdup("aot");
        workload->claims = g_strdup(claims);
        workload->commit = g_strdup(commit);
        workload->sources = json_pack("{ss}", "run.c", source);
        workload->is_program = i >= workload_count - program_count;
    }
    run->planned_groups = workload_count * (int)G_N_ELEMENTS(KERNELS) * size_count;
    return run;
}

/* 1, 10, 100, 101, 102, ... */
static char *size_at(int index) {
    return g_strdup_printf("%d", index == 0 ? 1 : index == 1 ? 10 : 98 + index);
}

static bool store_run(const char *directory, GError **error) {
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(cpu));
    g_autoptr(Run) run = plan_run(directory);
    bool stored = store_save_plan(run, directory, error);
    const int kernels = G_N_ELEMENTS(KERNELS);
    for (int i = 0; stored && i < run->planned_groups; i++) {
        const int workload = i / size_count / kernels;
        g_autofree char *size = size_at(i % size_count);
        g_autoptr(Group) group =
            group_new(run->workloads->pdata[workload], KERNELS[i / size_count % kernels], size);
        add_cells(group, workload == 0 ? 0 : 0.25, random);
        stored = store_save_group(group, i, directory, error);
    }
    return stored;
}

int main(int argc, char **argv) {
    g_autoptr(GOptionContext) context = g_option_context_new("DIRECTORY");
    g_option_context_add_main_entries(context, OPTIONS, NULL);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc == 2 &&
        store_run(argv[1], &error))
        return 0;
    fprintf(stderr, "simulate-run: %s\n", error != NULL ? error->message : "give one directory");
    return 1;
}
