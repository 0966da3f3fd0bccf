/* Findings from made-up samples, whose truth is known. */

#include "driver/findings/findings.h"

#include <criterion/criterion.h>
#include <string.h>

#define HEAD "claim = c\nruntime = r\n"
#define A "steady(k/1/a)"
#define B "steady(k/1/b)"

enum { PROCESSES = 5, BATCHES = 40 };

static Run *run;
static Summary *summary;
static GPtrArray *findings;
static GRand *noise;

static void set_up(void) {
    run = run_new("test");
    run_add_workload(run, "w")->baseline = g_strdup("a");
    noise = g_rand_new_with_seed(29);
}

static void forget_findings(void) {
    g_clear_pointer(&findings, g_ptr_array_unref);
    g_clear_pointer(&summary, summary_free);
}

static void tear_down(void) {
    forget_findings();
    run_free(run);
    g_rand_free(noise);
}

TestSuite(findings, .init = set_up, .fini = tear_down);

static Group *add_group(const char *kernel, const char *size) {
    Group *group = group_new(run->workloads->pdata[0], kernel, size);
    g_ptr_array_add(run->groups, group);
    return group;
}

static double end_of(const Phase *phase) {
    const GArray *batches = phase->batches;
    return batches->len > 0 ? batch_end_at_ns(&g_array_index(batches, Batch, batches->len - 1)) : 0;
}

/* Single calls, back to back, each within 0.1% of `call_ns`. */
static void add_calls(Process *process, Phase *phase, int count, double call_ns) {
    for (int i = 0; i < count; i++) {
        const Batch batch = {(int64_t)fmax(end_of(&process->main), end_of(&process->shifted)),
                             (int64_t)(call_ns * g_rand_double_range(noise, 0.999, 1.001)), 1};
        g_array_append_val(phase->batches, batch);
    }
    phase->settled = true;
}

static Process *add_process(Cell *cell) {
    Process *process = process_new((int)cell->processes->len);
    g_ptr_array_add(cell->processes, process);
    return process;
}

/* Processes whose times lie within `spread` (0.1 is 10%) of `call_ns`. */
static Cell *add_cell(Group *group, const char *variant, double call_ns, double spread) {
    Cell *cell = group_add_cell(group, variant);
    for (int i = 0; i < PROCESSES; i++) {
        Process *process = add_process(cell);
        add_calls(process, &process->main, BATCHES,
                  call_ns * exp(g_rand_double_range(noise, -spread, spread)));
    }
    return cell;
}

static void add_event(Process *process, const char *kind, double at_ns, const char *fields) {
    process_add_event(process, kind, (int64_t)at_ns, json_loads(fields, 0, NULL));
}

static const Finding *find(const char *claims) {
    RunWorkload *workload = run->workloads->pdata[0];
    g_free(workload->claims);
    workload->claims = g_strdup(claims);
    forget_findings();
    summary = summary_new(run);
    g_autoptr(GError) error = NULL;
    findings = findings_of_run(summary, &error);
    cr_assert_not_null(findings, "%s", error->message);
    return findings->pdata[0];
}

static void assert_test(const char *test, Outcome outcome, const char *words) {
    g_autofree char *claims = g_strconcat(HEAD "test = ", test, NULL);
    const Finding *finding = find(claims);
    cr_assert_eq(finding->outcome, outcome, "%s", finding->evidence);
    cr_assert_not_null(strstr(finding->evidence, words), "%s", finding->evidence);
}

static void replace_samples(double a_ns, double b_ns, double spread) {
    g_ptr_array_set_size(run->groups, 0);
    Group *group = add_group("k", "1");
    add_cell(group, "a", a_ns, spread);
    add_cell(group, "b", b_ns, spread);
}

Test(findings, one_claim_comes_out_differently_with_other_samples) {
    const char *test = A " > 2 * " B;
    replace_samples(3e5, 1e5, 0);
    assert_test(test, OUTCOME_HOLDS, "300 µs against 100 µs, ratio 3.00 (3.00 to 3.00), needs > 2");
    replace_samples(1.5e5, 1e5, 0);
    assert_test(test, OUTCOME_FAILS, "150 µs against 100 µs, ratio 1.50");
    replace_samples(2.1e5, 1e5, 0.5);
    assert_test(test, OUTCOME_UNCLEAR, "needs > 2");
}

Test(findings, a_tie_must_be_shown_and_not_merely_left_possible) {
    const char *test = A " within 10% of " B;
    replace_samples(1.05e5, 1e5, 0.01);
    assert_test(test, OUTCOME_HOLDS, "needs within 10% of 1");
    replace_samples(1e5, 1.2e5, 0.01);
    assert_test(test, OUTCOME_FAILS, "");
    replace_samples(1.2e5, 1e5, 0.01);
    assert_test(test, OUTCOME_FAILS, "");
    replace_samples(1e5, 1e5, 0.8);
    assert_test(test, OUTCOME_UNCLEAR, "");
}

Test(findings, equal_cells_are_seldom_told_apart) {
    int decided = 0;
    for (int i = 0; i < 200; i++) {
        replace_samples(1e5, 1e5, 0.1);
        decided += find(HEAD "test = " A " < " B)->outcome != OUTCOME_UNCLEAR;
    }
    cr_assert_leq(decided, 14, "%d of 200", decided);
}

Test(findings, drift_that_hits_a_whole_round_cancels) {
    Group *group = add_group("k", "1");
    Cell *a = group_add_cell(group, "a");
    Cell *b = group_add_cell(group, "b");
    for (int round = 1; round <= PROCESSES; round++) {
        Process *process = add_process(a);
        add_calls(process, &process->main, BATCHES, 1.2e5 * round);
        process = add_process(b);
        add_calls(process, &process->main, BATCHES, 1e5 * round);
    }
    assert_test(A " > 1.15 * " B, OUTCOME_HOLDS, "ratio 1.20");
}

Test(findings, arithmetic_has_the_usual_precedence_and_units) {
    replace_samples(8e5, 2e5, 0);
    assert_test(A " - " B " - " B " within 1% of 0.4 ms", OUTCOME_HOLDS, "");
    assert_test(A " + " B " * 2 within 1% of 1200 us", OUTCOME_HOLDS, "");
    assert_test("(" A " + " B ") / 2 within 1% of 500000 ns", OUTCOME_HOLDS, "");
    assert_test(A " / " B " / 2 within 1% of 2", OUTCOME_HOLDS, "");
    assert_test(B " within 1% of 25% * " A, OUTCOME_HOLDS, "");
    assert_test(B " - " A " > 0 ms", OUTCOME_FAILS, "true in 0 of 5 processes");
    assert_test("steady(k/1/*) within 1% of 0.4 ms", OUTCOME_HOLDS, "");
    assert_test(A " / (" B " - " B ") > 1", OUTCOME_UNCLEAR, "divides by zero");
}

Test(findings, what_was_not_measured_is_unclear_and_says_why) {
    Group *group = add_group("k", "1");
    add_cell(group, "a", 1e5, 0);
    add_cell(group, "removed", 1e3, 0)->status = CELL_NO_WORK;
    group_add_cell(group, "broken")->status = CELL_CRASHED;
    g_ptr_array_set_size(add_cell(group, "lone", 1e3, 0)->processes, 1);

    assert_test(A " > " B, OUTCOME_UNCLEAR, "k/1/b was not measured");
    assert_test(A " > steady(k/1/removed)", OUTCOME_UNCLEAR, "k/1/removed is no-work");
    assert_test(A " > steady(k/1/broken)", OUTCOME_UNCLEAR, "k/1/broken is crashed");
    assert_test(A " > steady(k/1/lone)", OUTCOME_UNCLEAR, "one process decides nothing");
    assert_test(A " > shifted_steady(k/1/a)", OUTCOME_UNCLEAR, "no figure for shifted_steady");
    assert_test("compiles(k/1/a) < 1", OUTCOME_UNCLEAR, "k/1/a has no figure for compiles");
}

Test(findings, one_failed_test_refutes_unless_a_premise_fails_too) {
    replace_samples(3e5, 1e5, 0);
    json_object_set_new(run->machine, "cpus_available", json_integer(2));
#define TRUE_TEST "test = " A " > " B "\n"
#define FALSE_TEST "test = " A " < " B "\n"
#define OPEN_TEST "test = " A " < steady(k/1/c)\n"
    cr_assert_eq(find(HEAD TRUE_TEST TRUE_TEST)->outcome, OUTCOME_HOLDS);
    cr_assert_eq(find(HEAD TRUE_TEST OPEN_TEST)->outcome, OUTCOME_UNCLEAR);
    cr_assert_eq(find(HEAD TRUE_TEST OPEN_TEST FALSE_TEST)->outcome, OUTCOME_FAILS);
    cr_assert_eq(find(HEAD FALSE_TEST "given = cpus >= 2")->outcome, OUTCOME_FAILS);
    cr_assert_eq(find(HEAD FALSE_TEST "given = cpus >= 3")->outcome, OUTCOME_UNCLEAR);
    cr_assert_eq(find(HEAD TRUE_TEST "given = cpus >= 3")->outcome, OUTCOME_UNCLEAR);
}

Test(findings, each_measured_runtime_gets_its_own_finding) {
    Group *group = add_group("k", "1");
    add_cell(group, "a", 2e5, 0);
    add_cell(group, "fast", 1e5, 0);
    add_cell(group, "slow", 4e5, 0);
    group_add_cell(group, "missing")->status = CELL_SKIPPED;
    const Finding *ours = find("[wins]\nclaim = c\nroles = vm, extra\ndemonstration = ours\n"
                               "runtime = ours: fast, fast\nruntime = absent: missing, -\n"
                               "runtime = theirs: slow, -\nruntime = unrun: other, other\n"
                               "test = steady(k/1/vm) < " A "\ntest = steady(k/1/extra) < " A);
    cr_assert_eq(findings->len, 2);
    cr_assert_str_eq(ours->experiment, "w/wins");
    cr_assert_eq(ours->outcome, OUTCOME_HOLDS);
    cr_assert_eq(ours->checks->len, 2);
    cr_assert(ours->demonstration && g_str_has_prefix(ours->evidence, "demonstration"));

    const Finding *theirs = findings->pdata[1];
    cr_assert_str_eq(theirs->runtime, "theirs");
    cr_assert_eq(theirs->outcome, OUTCOME_FAILS);
    cr_assert_not_null(strstr(theirs->evidence, "1 of the claim's 2 tests [unclear]: left out"));
    cr_assert(!theirs->demonstration);
}

Test(findings, counts_are_decided_by_the_processes_vote) {
    Cell *cell = add_cell(add_group("k", "1"), "a", 1e5, 0);
    for (int i = 0; i < PROCESSES; i++)
        for (int compile = 0; compile <= i; compile++)
            add_event(cell->processes->pdata[i], "compiled", 0, "{}");
    assert_test("compiles(k/1/a) >= 1", OUTCOME_HOLDS, "3, needs ≥ 1, true in 5 of 5 processes");
    assert_test("compiles(k/1/a) > 1", OUTCOME_UNCLEAR, "true in 4 of 5");
    assert_test("compiles(k/1/a) > 5", OUTCOME_FAILS, "true in 0 of 5");
    assert_test("deopts(k/1/a) <= 0", OUTCOME_HOLDS, "");
}

Test(findings, a_total_over_events_that_were_not_all_kept_is_no_figure) {
    Cell *cell = add_cell(add_group("k", "1"), "a", 1e5, 0);
    for (int i = 0; i < PROCESSES * 100; i++)
        add_event(cell->processes->pdata[i % PROCESSES], "compiled", 0, "{\"cpu_ns\": 10}");
    assert_test("compiles(k/1/a) within 0% of 100", OUTCOME_HOLDS, "");
    assert_test("compiling(k/1/a) > 0 ns", OUTCOME_UNCLEAR, "no figure for compiling");
}

/* 20 calls of 1 ms with one of 5 among them, 20 of 0.4 ms and 200 of 0.1 ms: the peak at 32 ms and
 * the shift at 52 ms. Then two calls of 2 ms and 100 of 0.2 ms. */
static void add_life(Cell *cell) {
    Process *process = add_process(cell);
    static const double main[][2] = {{10, 1e6}, {1, 5e6}, {9, 1e6}, {20, 4e5}, {200, 1e5}};
    for (size_t i = 0; i < G_N_ELEMENTS(main); i++)
        add_calls(process, &process->main, (int)main[i][0], main[i][1]);
    add_calls(process, &process->shifted, 2, 2e6);
    add_calls(process, &process->shifted, 100, 2e5);
    process->setup_at_ns = 1000000;
    process->exit_at_ns = 80000000;
    process->peak_rss_kb = 1000;
    add_event(process, "start", 0, "{\"duration_ns\": 3e5}");
    add_event(process, "safepoint", 1e6, "{\"reach_ns\": 1}");
    add_event(process, "compiler-loaded", 9e6, "{\"cpu_ns\": 4e6}");
    add_event(process, "compiled", 24e6,
              "{\"cpu_ns\": 6e6, \"polls\": 7, \"speculated\": [{\"kind\": \"target\"},"
              " {\"kind\": \"value\"}, {\"kind\": \"target\"}]}");
    add_event(process, "deopt", 30e6, "{}");
    add_event(process, "safepoint", 40e6, "{\"reach_ns\": 900}");
    add_event(process, "deopt", 53e6, "{}");
    add_event(process, "compiled", 56e6, "{\"cpu_ns\": 2e6, \"polls\": 3}");
    add_event(process, "exit", 77e6, "{}");
}

Test(findings, each_metric_reads_its_own_figure) {
    Cell *cell = group_add_cell(add_group("k", "1"), "a");
    for (int i = 0; i < PROCESSES; i++) {
        add_life(cell);
        g_array_append_val(cell->startup_ns, (double){7e6});
    }
    cell->build_ms = 1500;
    cell->binary_bytes = 20000;
    static const char *const expected[][2] = {
        {"steady", "0.1 ms"},           {"startup", "7 ms"},
        {"first_call", "1 ms"},         {"first_result", "1 ms"},
        {"time_to_peak", "32 ms"},      {"warmup_steps", "2"},
        {"warmup_spikes", "1"},         {"shifted_steady", "0.2 ms"},
        {"shifted_first_call", "2 ms"}, {"recovery", "4 ms"},
        {"peak_rss", "1.024 MB"},       {"build", "1.5 s"},
        {"binary_size", "20 kB"},       {"compiles", "2"},
        {"osr_entries", "0"},           {"deopts", "2"},
        {"shifted_deopts", "1"},        {"code_cache_full", "0"},
        {"guarded_values", "1"},        {"guarded_targets", "2"},
        {"guarded_branches", "0"},      {"polls", "3"},
        {"safepoint_reach", "900 ns"},  {"vm_start", "0.3 ms"},
        {"interpreting", "23 ms"},      {"loading_compiler", "4 ms"},
        {"compiling", "8 ms"},          {"late_compiling", "2 ms"},
        {"running_compiled", "53 ms"},  {"exiting", "3 ms"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *test =
            g_strdup_printf("%s(k/1/a) within 1%% of %s", expected[i][0], expected[i][1]);
        assert_test(test, OUTCOME_HOLDS, "");
    }
}

static const Series *only_panels_series(const Plot *plot, guint index) {
    const Panel *panel = plot->panels->pdata[0];
    return index < panel->series->len ? panel->series->pdata[index] : NULL;
}

Test(findings, the_plot_shows_the_cells_that_the_claim_names) {
    Group *small = add_group("k", "1");
    add_cell(small, "a", 1e5, 0);
    add_cell(small, "b", 2e5, 0);
    add_cell(small, "unnamed", 3e5, 0);
    add_cell(add_group("k", "50"), "a", 5e6, 0);

    const Plot *bars = find(HEAD "test = " A " < " B "\ntest = " A " < 1 s")->plot;
    cr_assert_str_eq(only_panels_series(bars, 1)->label, "b");
    cr_assert_eq(only_panels_series(bars, 0)->points->len, 1);
    cr_assert_null(only_panels_series(bars, 2));

    const Plot *curves = find(HEAD "test = " A " < " B "\ncurves = steady(k/*/a)")->plot;
    const Point last = g_array_index(only_panels_series(curves, 0)->points, Point, 1);
    cr_assert_eq(last.position, 50);
    cr_assert_float_eq(last.value.value, 5e6, 5e3);

    cr_assert_null(find(HEAD "test = steady(k/2/a) < 1 s")->plot);
}
