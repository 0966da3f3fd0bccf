#include "tests/unit/simulate.h"

#include <math.h>

static const double BATCH_NS = 5e5;

double simulate_normal(GRand *random) {
    const double radius = sqrt(-2 * log(1 - g_rand_double(random)));
    return radius * cos(2 * G_PI * g_rand_double(random));
}

double simulate_phase(Phase *phase, Life life, GRand *random) {
    const double end_ns = fmax(life.launch_ns, life.fast_at_ns) + life.steady_for_ns;
    double now_ns = life.launch_ns;
    double calls = 1;
    do {
        const double call_ns = now_ns < life.fast_at_ns ? life.slow_ns : life.fast_ns;
        calls = fmax(1, fmin(calls, floor(BATCH_NS / call_ns)));
        const double elapsed_ns = calls * call_ns * exp(life.jitter * simulate_normal(random));
        const Batch batch = {llround(now_ns), llround(elapsed_ns), llround(calls)};
        g_array_append_val(phase->batches, batch);
        now_ns += elapsed_ns;
        calls = ceil(calls * 1.5);
    } while (now_ns < end_ns);
    phase->settled = true;
    return now_ns;
}

Process *simulate_process(Cell *cell, Life life, GRand *random) {
    Process *process = process_new((int)cell->processes->len);
    process->setup_ns = 20000;
    process->setup_at_ns = llround(life.launch_ns) - process->setup_ns;
    process->exit_at_ns = llround(simulate_phase(&process->main, life, random));
    process->cpu_ns = process->exit_at_ns;
    process->peak_rss_kb = 1500;
    g_ptr_array_add(cell->processes, process);
    const double startup_ns =
        (double)g_array_index(process->main.batches, Batch, 0).elapsed_ns + life.launch_ns;
    g_array_append_val(cell->startup_ns, startup_ns);
    return process;
}

Run *simulate_empty_run(Group **group) {
    Run *run = run_new("simulated");
    RunWorkload *workload = run_add_workload(run, "w");
    workload->baseline = g_strdup("aot");
    *group = group_new(workload, "run", "1");
    g_ptr_array_add(run->groups, *group);
    return run;
}
