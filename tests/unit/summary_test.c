/* A run's figures, from simulated processes whose figures are known. */
#include "driver/analyse/ladder.h"
#include "driver/analyse/no_work.h"
#include "driver/analyse/overtake.h"
#include "driver/analyse/standings.h"
#include "driver/report/answers/answer.h"
#include "driver/report/common/palette.h"
#include "tests/unit/simulate.h"

#include <criterion/criterion.h>
#include <string.h>

static Life native(double call_ns) {
    return (Life){.launch_ns = 1e6, .fast_ns = call_ns, .steady_for_ns = 6e7};
}

/* Interprets at 10 µs a call from 2 ms to 22 ms after launch: 2,000 calls. */
static Life tiered(double call_ns) {
    return (Life){2e6, 1e4, 2.2e7, call_ns, 6e7, 0};
}

static Cell *add_cell(Group *group, const char *variant, Life life) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Cell *cell = group_add_cell(group, variant);
    for (int round = 0; round < 5; round++)
        simulate_process(cell, life, random);
    return cell;
}

static const CellSummary *cell_of(const Summary *summary, const char *variant) {
    return summary_find_cell(summary->groups->pdata[0], variant);
}

Test(summary, finds_steady_time_peak_class_and_break_even) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    add_cell(group, "aot", native(1000));
    add_cell(group, "jit", tiered(500));
    g_autoptr(Summary) summary = summary_new(run);
    const CellSummary *jit = cell_of(summary, "jit");

    cr_expect_float_eq(jit->steady_ns.value, 500, 0.01);
    cr_expect_float_eq(jit->speedup.value, 2, 1e-4);
    cr_expect_eq(jit->verdict, VERDICT_FASTER);
    cr_expect_float_eq(jit->time_to_peak_ns.value, 2.225e7,
                       2.6e5); /* within the batch after 22 ms */
    cr_expect_eq(jit->warmup_class, WARMUP_WARMUP);
    cr_expect_eq(cell_of(summary, "aot")->warmup_class, WARMUP_FLAT);
    cr_expect_float_eq(cell_of(summary, "aot")->time_to_peak_ns.value, 1e6, 1);
    /* peak + 500 (n - slow calls) < 1 ms + 1000 n */
    const double slow_calls = (jit->time_to_peak_ns.value - 2e6) / 1e4;
    cr_expect_float_eq(jit->break_even_calls, (jit->time_to_peak_ns.value - 1e6) / 500 - slow_calls,
                       1.5);
}

Test(summary, one_slow_call_among_a_few_long_ones_is_a_warm_up) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    add_cell(group, "jit", (Life){1e6, 4e7, 4e7, 2e7, 1e8, 0.01});
    g_autoptr(Summary) summary = summary_new(run);
    cr_expect_eq(cell_of(summary, "jit")->warmup_class, WARMUP_WARMUP);
}

Test(summary, a_head_start_is_no_break_even) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    add_cell(group, "aot", tiered(500));
    add_cell(group, "slow", native(1000));
    add_cell(group, "fast", native(100));
    g_autoptr(Summary) summary = summary_new(run);
    cr_expect_eq(cell_of(summary, "slow")->verdict, VERDICT_SLOWER);
    cr_expect(isnan(cell_of(summary, "slow")->break_even_calls));
    cr_expect_eq(cell_of(summary, "fast")->break_even_calls, 1);
}

Test(summary, slow_batches_count_in_the_steady_time_and_do_not_move_the_peak) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    const Process *process = add_cell(group, "aot", native(1000))->processes->pdata[0];
    GArray *batches = process->main.batches;
    for (guint i = 20; i < batches->len; i += 5)
        g_array_index(batches, Batch, i).elapsed_ns *= 6;
    const Peak peak = phase_peak(&process->main);
    cr_expect_eq(peak.peak_batch, 0);
    cr_expect_float_eq(peak.steady_ns, 2000, 80); /* (4 + 6) / 5, give or take a batch */
}

Test(summary, the_steady_time_is_that_of_the_turns) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    const Process *process = add_cell(group, "jit", tiered(500))->processes->pdata[0];
    g_array_append_vals(process->main.turns,
                        ((Batch[]){{90000000, 9000, 30}, {91000000, 7000, 10}}), 2);
    const Peak peak = phase_peak(&process->main);
    cr_expect_eq(peak.steady_ns, 400);
    cr_expect_lt(peak.peak_at_ns, 2.3e7);
}

Test(summary, the_pace_has_the_reset_in_it_even_if_only_the_last_call_is_at_its_peak) {
    g_autoptr(Process) process = process_new(0);
    g_array_append_vals(process->main.batches,
                        ((Batch[]){{0, 900, 1}, {20000, 900, 1}, {40000, 900, 1}, {60000, 100, 1}}),
                        4);
    for (guint count = 4; count > 1; count--) {
        cr_expect_eq(phase_pace_ns(&process->main), 20000);
        g_array_remove_index(process->main.batches, 0);
    }
}

static char *answers_of(const Run *run) {
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(Standings) standings = standings_new(summary, false);
    g_autoptr(json_t) answers = answer_view(summary, standings);
    return json_dumps(answers, 0);
}

Test(summary, a_cell_that_has_not_settled_has_a_time_and_no_verdict) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    add_cell(group, "aot", native(1000));
    const Cell *cell = add_cell(group, "jit", native(7000));
    for (guint i = 0; i < 3; i++)
        ((Process *)cell->processes->pdata[i])->main.settled = false;
    g_autoptr(Summary) summary = summary_new(run);
    const CellSummary *jit = cell_of(summary, "jit");
    cr_expect(jit->verdict == VERDICT_NONE && jit->warmup_class == WARMUP_NO_STEADY_STATE);
    g_autofree char *answers = answers_of(run);
    cr_expect_null(strstr(answers, "Once warm"));
    cr_expect_not_null(strstr(answers, "took 7.00 µs, and 1.00 µs in aot"), "%s", answers);
}

Test(answer, names_no_winner_from_an_interval_that_holds_1) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    add_cell(group, "aot", native(1000));
    Cell *pgo = group_add_cell(group, "pgo");
    for (int round = 0; round < 5; round++)
        simulate_process(pgo, native(round % 2 ? 1250 : 625), random);
    g_autofree char *answers = answers_of(run);
    /* 1.6 to the 3/5, times 0.8 to the 2/5 */
    cr_expect_not_null(strstr(answers, "aot and pgo cannot be told apart; pgo runs at 1.21× the "
                                       "speed of aot (0.69"),
                       "%s", answers);
}

Test(summary, a_process_that_was_kept_waiting_is_not_timed_in_its_interpreter) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    Life life = tiered(500);
    life.steady_for_ns = 4e6; /* eight batches, the last of which is made to take 20 ms */
    const Process *process = add_cell(group, "jit", life)->processes->pdata[0];
    GArray *batches = process->main.batches;
    Batch *last = &g_array_index(batches, Batch, batches->len - 1);
    last->elapsed_ns *= 40;
    last->calls *= 40;
    cr_expect_float_eq(phase_steady_ns(&process->main), 500, 0.01);
}

Test(summary, one_fast_batch_is_not_the_peak) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    const Process *process = add_cell(group, "jit", tiered(500))->processes->pdata[0];
    g_array_index(process->main.batches, Batch, 4).elapsed_ns /= 100;
    cr_expect_geq(phase_peak(&process->main).peak_at_ns, 2.2e7);
}

Test(summary, a_cell_that_does_no_work_has_no_speedup) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    add_cell(group, "aot", native(1000));
    add_cell(group, "pgo", native(1))->status = CELL_NO_WORK;
    g_autoptr(Summary) summary = summary_new(run);
    const CellSummary *pgo = cell_of(summary, "pgo");
    cr_expect(isnan(pgo->speedup.value) && isnan(pgo->break_even_calls));
    cr_expect_eq(pgo->verdict, VERDICT_NONE);
}

/* The empty kernel takes 1 ns. */
static Cell *add_timed(Group *group, const char *variant, double call_ns, bool in_vm) {
    Cell *cell = add_cell(group, variant, native(call_ns));
    for (guint i = 0; i < cell->processes->len; i++) {
        Process *process = cell->processes->pdata[i];
        process->empty_call_ns = 1;
        if (in_vm)
            process_add_event(process, "start", 0, json_object());
    }
    return cell;
}

Test(no_work, a_cell_near_the_empty_kernel_works_only_if_a_native_build_is_close) {
    const struct {
        double native_ns, vm_ns;
        CellStatus native, vm;
    } cases[] = {
        {1.1, 1.4, CELL_NO_WORK, CELL_NO_WORK}, {1.5, 1.5, CELL_NO_WORK, CELL_NO_WORK},
        {1.7, 1.5, CELL_OK, CELL_OK},           {20, 1.4, CELL_OK, CELL_OK},
        {22, 1.4, CELL_OK, CELL_NO_WORK},       {2, 1.1, CELL_OK, CELL_NO_WORK},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Group *group = NULL;
        g_autoptr(Run) run = simulate_empty_run(&group);
        const Cell *aot = add_timed(group, "aot", cases[i].native_ns, false);
        const Cell *jit = add_timed(group, "jit", cases[i].vm_ns, true);
        no_work_mark(group);
        cr_expect(aot->status == cases[i].native && jit->status == cases[i].vm, "case %zu", i);
    }
}

Test(summary, processes_pair_by_round_not_by_place) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Cell *aot = group_add_cell(group, "aot");
    Cell *pgo = group_add_cell(group, "pgo");
    for (int round = 0; round < 5; round++) {
        simulate_process(aot, native(3000 * (1 + round)), random);
        if (round != 1)
            simulate_process(pgo, native(1000 * (1 + round)), random)->round = round;
    }
    g_autoptr(Summary) summary = summary_new(run);
    cr_expect_float_eq(cell_of(summary, "pgo")->speedup.low, 3, 1e-3);
}

Test(ladder, steps_span_missing_rungs_and_multiply_to_the_gap) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    add_cell(group, "aot", native(1200));
    add_cell(group, "aot-o3", native(600));
    group_add_cell(group, "aot-native")->status = CELL_CRASHED;
    add_cell(group, "pgo-native", native(800));
    add_cell(group, "jit", tiered(200));
    g_autoptr(Summary) summary = summary_new(run);
    const Attribution attribution =
        ladder_attribute(ladder_for(summary->groups), summary->groups->pdata[0]);

    cr_assert_eq(attribution.step_count, 3);
    const double expected[] = {2, 0.75, 4};
    for (int i = 0; i < 3; i++)
        cr_expect_float_eq(attribution.steps[i].speedup.value, expected[i], 1e-6);
    cr_expect_float_eq(attribution.total.value, 6, 1e-6);
    g_autofree char *cause = ladder_describe(ladder_for(summary->groups), attribution.steps[1].from,
                                             attribution.steps[1].to);
    cr_expect_str_eq(cause, "this CPU + PGO");
}

/* The causes of the steps in a group of these variants, with semicolons between them. */
static char *causes_among(const char *const *variants) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    for (; *variants; variants++)
        add_cell(group, *variants, native(1000));
    g_autoptr(Summary) summary = summary_new(run);
    const Rung *ladder = ladder_for(summary->groups);
    const Attribution attribution = ladder_attribute(ladder, summary->groups->pdata[0]);
    GString *causes = g_string_new(NULL);
    for (int i = 1; i < attribution.step_count; i++) {
        g_autofree char *cause =
            ladder_describe(ladder, attribution.steps[i].from, attribution.steps[i].to);
        g_string_append_printf(causes, "%s;", cause);
    }
    return g_string_free(causes, false);
}

Test(ladder, credits_run_time_only_beside_an_image) {
    g_autofree char *all = causes_among(
        (const char *[]){"aot", "clang", "clang-pgo", "image", "image-pgo", "jit", NULL});
    cr_expect_str_eq(all,
                     "our optimiser;branches and values seen in training;compiling at run time;");
    g_autofree char *usual =
        causes_among((const char *[]){"aot", "clang-pgo", "image-pgo", "jit-nospec", "jit", NULL});
    cr_expect_str_eq(usual, "our optimiser + values seen in training;compiling at run time;");
    g_autofree char *none = causes_among((const char *[]){"aot", "jit-nospec", "jit", NULL});
    cr_expect_str_eq(none, "our optimiser's checks and guesses;");
}

/* A group in which aot takes 1200 ns. */
static Group *add_race(Run *run, const RunWorkload *workload, double pgo_ns, double jit_ns) {
    g_autofree char *size = g_strdup_printf("%u", run->groups->len);
    Group *group = group_new(workload, "run", size);
    g_ptr_array_add(run->groups, group);
    add_cell(group, "aot", native(1200));
    add_cell(group, "image-pgo", native(pgo_ns));
    add_cell(group, "jit", native(jit_ns));
    return group;
}

/* Against aot, the JIT is 8 times as fast in one workload's three cases, 1 and 1/4 in the next
 * one's two, and 2 in the last. Against the best build it is 4, 4, 4; 1, 1/4; and 1. */
static Run *three_workloads(void) {
    Run *run = run_new("three");
    run_add_variant(run, "aot")->family = g_strdup("aot");
    run_add_variant(run, "image-pgo")->family = g_strdup("pgo");
    run_add_variant(run, "jit")->family = g_strdup("jit");
    RunWorkload *workloads[] = {run_add_workload(run, "a"), run_add_workload(run, "b"),
                                run_add_workload(run, "c")};
    for (size_t i = 0; i < G_N_ELEMENTS(workloads); i++)
        workloads[i]->baseline = g_strdup("aot");
    workloads[0]->tuned = true;
    for (int i = 0; i < 3; i++)
        add_race(run, workloads[0], 600, 150)->training = TRAINING_UNSEEN;
    add_race(run, workloads[1], 2400, 1200)->training = TRAINING_SEEN;
    add_race(run, workloads[1], 2400, 4800)->training = TRAINING_SEEN;
    add_race(run, workloads[2], 600, 600)->training = TRAINING_SEEN;
    return run;
}

Test(standings, count_each_workload_once_against_the_baseline_and_the_best_build) {
    g_autoptr(Run) run = three_workloads();
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(Standings) standings = standings_new(summary, false);
    const Standing *jit = standings_find(standings, "jit");
    cr_expect_float_eq(jit->over_baseline.mean.value, 2, 1e-6); /* of 8, 1/2 and 2 */
    cr_expect_float_eq(jit->over_baseline.median, 2, 1e-6);
    const Record *best = &jit->over_best_aot;
    cr_expect_float_eq(best->mean.value, cbrt(2), 1e-6); /* of 4, 1/2 and 1 */
    cr_expect_float_eq(best->median, 1, 1e-6);
    cr_expect(best->workloads[VERDICT_FASTER] == 1 && best->workloads[VERDICT_SAME] == 1 &&
              best->workloads[VERDICT_SLOWER] == 1);
    cr_expect(best->cases[VERDICT_FASTER] == 3 && best->cases[VERDICT_SAME] == 2 &&
              best->cases[VERDICT_SLOWER] == 1);
}

Test(standings, answer_apart_for_untuned_workloads_and_for_unseen_cases) {
    g_autoptr(Run) run = three_workloads();
    g_autofree char *answers = answers_of(run);
    const char *const expected[] = {
        "tuned on 1 of these 3 workloads. On the others, jit runs at 1.00× the speed of aot",
        "at 0.707× that of the best ahead-of-time build",           /* of 1/2 and 1 */
        "is 1.00× (1.00 to 1.00) in the 3 cases that training saw", /* of 2, 1/2; and 1 */
        "4.00× (4.00 to 4.00) in the 3 cases that training did not see",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        cr_expect_not_null(strstr(answers, expected[i]), "%s: %s", expected[i], answers);
}

Test(standings, keep_untuned_workloads_when_tuned_ones_have_more_variants) {
    g_autoptr(Run) run = three_workloads();
    /* 3 groups of 7 comparisons outnumber 6 groups of 2. */
    const char *const peers[] = {"p", "q", "r", "s", "t"};
    for (guint group = 0; group < 3; group++)
        for (size_t i = 0; i < G_N_ELEMENTS(peers); i++)
            add_cell(run->groups->pdata[group], peers[i], native(5000));
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(Standings) standings = standings_new(summary, false);
    cr_expect_eq(standings->workloads->len, 3);
    cr_expect_float_eq(standings_find(standings, "jit")->over_baseline.mean.value, 2, 1e-6);
}

Test(standings, average_only_over_cases_that_every_variant_shares) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    const double jit_ns[] = {125, 2000, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(jit_ns); i++) {
        if (i > 0)
            g_ptr_array_add(run->groups, group = group_new(group->workload, "run", "2"));
        add_cell(group, "aot", native(1000));
        add_cell(group, "pgo", native(1000))->status = i < 2 ? CELL_OK : CELL_NO_WORK;
        add_cell(group, "jit", native(jit_ns[i]));
    }
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(Standings) standings = standings_new(summary, false);
    const Standing *jit = standings_find(standings, "jit");
    cr_expect_eq(standings->groups->len, 2);
    cr_expect_float_eq(jit->over_baseline.mean.value, 2, 1e-6); /* of 8 and 1/2 */
    cr_expect(jit->over_baseline.cases[VERDICT_FASTER] == 1 &&
              jit->over_baseline.cases[VERDICT_SLOWER] == 1);
    cr_expect_float_eq(jit->worst->speedup.value, 0.5, 1e-6);
}

Test(overtake, is_where_a_fixed_cost_and_a_steady_gain_meet) {
    Group *group = NULL;
    g_autoptr(Run) run = simulate_empty_run(&group);
    const double lengths_ns[] = {9000, 100, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(lengths_ns); i++) {
        if (i > 0)
            g_ptr_array_add(run->groups,
                            group = group_new(group->workload, "run", i > 1 ? "3" : "2"));
        add_cell(group, "aot", native(lengths_ns[i]));
        add_cell(group, "jit", native(2000 + lengths_ns[i] / 2));
        add_cell(group, "pgo", native(lengths_ns[i] / 2));
        add_cell(group, "slow", native(lengths_ns[i] * 2));
    }
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(GPtrArray) jobs = overtake_jobs(summary->workloads->pdata[0]);
    cr_expect_float_eq(overtake_at_ns(jobs, "jit"), 4000, 0.1);
    cr_expect(isnan(overtake_at_ns(jobs, "pgo")) && isnan(overtake_at_ns(jobs, "slow")));
}

Test(palette, variants_that_meet_in_any_workload_differ) {
    g_autoptr(Run) run = run_new("colours");
    static const char *const workloads[][2] = {{"aot", "x"}, {"aot", "y"}, {"x", "y"}};
    for (size_t i = 0; i < G_N_ELEMENTS(workloads); i++) {
        Group *group = group_new(run_add_workload(run, "w"), "run", "1");
        group_add_cell(group, workloads[i][0]);
        group_add_cell(group, workloads[i][1]);
        g_ptr_array_add(run->groups, group);
    }
    run_add_variant(run, "x");
    run_add_variant(run, "y");
    g_autoptr(Summary) summary = summary_new(run);
    g_autoptr(Palette) palette = palette_new();
    palette_add_run(palette, summary);
    cr_expect_str_neq(palette_colour(palette, "x")->rgb, palette_colour(palette, "y")->rgb);
}
