#include "driver/report/answers/answer.h"

#include "driver/analyse/ladder.h"
#include "driver/report/answers/leaders.h"
#include "driver/report/answers/rivals.h"
#include "driver/report/answers/sentence.h"
#include "driver/report/common/names.h"

static void answer_steady(json_t *answers, const Standings *standings) {
    g_autoptr(GString) sentence =
        g_string_new(standings->of_programs ? "From launch to exit, " : "Once warm, ");
    const Leaders leaders = leaders_name(sentence, standings, RACE_STEADY);
    const bool baseline_leads = g_str_equal(leaders.first->variant, standings->baseline);
    const Standing *shown = baseline_leads ? leaders.second : leaders.first;
    if (leaders.count == 1 && !baseline_leads)
        g_string_append(sentence, " runs fastest, at ");
    else
        g_string_append_printf(sentence, " %s; %s runs at ",
                               leaders.count == 1 ? "runs fastest"
                               : leaders.level    ? "are level in front"
                                                  : "cannot be told apart",
                               shown->variant);
    g_string_append_printf(sentence, "%s the speed of %s",
                           format_ratio(shown->over_baseline.mean.value).text, standings->baseline);
    append_mean_note(sentence, standings, &shown->over_baseline);
    if (leaders.count == 1 && !baseline_leads &&
        !g_str_equal(leaders.second->variant, standings->baseline)) {
        g_string_append_printf(sentence, "; next is %s at ", leaders.second->variant);
        append_ratio(sentence, leaders.second->over_baseline.mean);
    }
    g_string_append_c(sentence, '.');
    field_printf(add_answer(answers, standings->of_programs ? "Launch to exit" : "Steady state",
                            format_ratio(shown->over_baseline.mean.value).text, sentence),
                 "caption", "%s against %s", shown->variant, standings->baseline);
}

static void answer_startup(json_t *answers, const Standings *standings, const Standing *subject) {
    if (isnan(subject->startup_ns.value))
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    const Leaders leaders = leaders_name(sentence, standings, RACE_STARTUP);
    g_string_append(sentence, leaders.count == 1 ? " starts first, in "
                              : leaders.level    ? " start first, in "
                                                 : " cannot be told apart, and start in about ");
    append_time(sentence, leaders.first->startup_ns);
    g_string_append_printf(sentence, " from launch to exit with one call. %s ", subject->variant);
    if (subject != leaders.first) {
        g_string_append(sentence, "takes ");
        append_time(sentence, subject->startup_ns);
        g_string_append(sentence, ", and ");
    }
    g_string_append_printf(sentence, "reaches its peak speed %s after launch",
                           format_time(subject->time_to_peak_ns.value).text);
    append_interval(sentence, format_time, subject->time_to_peak_ns,
                    standings->groups->len > 1 ? "medians" : "");
    g_string_append_c(sentence, '.');
    field_printf(
        add_answer(answers, "Start-up", format_time(subject->startup_ns.value).text, sentence),
        "caption", "for %s", subject->variant);
}

static void append_extreme(GString *sentence, const char *which, const CellSummary *cell) {
    g_autofree char *name = group_name(cell->group);
    g_string_append_printf(sentence, " Its %s is ", which);
    append_ratio(sentence, cell->speedup);
    g_string_append_printf(sentence, ", on %s.", name);
}

static void answer_record(json_t *answers, const Standings *standings, const Standing *subject) {
    const guint count = standings->groups->len;
    if (count < 2)
        return;
    const guint *verdicts = subject->over_baseline.cases;
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence, "Against %s, %s is ", standings->baseline, subject->variant);
    append_record(sentence, standings, &subject->over_baseline);
    g_string_append_c(sentence, '.');
    append_extreme(sentence, "best", subject->best);
    append_extreme(sentence, "worst", subject->worst);
    g_autofree char *score = g_strdup_printf("%u : %u : %u", verdicts[VERDICT_FASTER],
                                             verdicts[VERDICT_SAME], verdicts[VERDICT_SLOWER]);
    field_set(add_answer(answers, "Wins and losses", score, sentence), "caption",
              "faster : same : slower");
}

static void answer_break_even(json_t *answers, const Standings *standings,
                              const Standing *subject) {
    const guint wins = subject->over_baseline.cases[VERDICT_FASTER];
    g_autoptr(GString) sentence = g_string_new(NULL);
    if (isnan(subject->break_even_calls)) {
        g_string_printf(sentence,
                        "%s is nowhere clearly faster than %s, so no number of calls is "
                        "known to put it ahead.",
                        subject->variant, standings->baseline);
        field_printf(add_answer(answers, "Break-even", "none", sentence), "caption", "for %s",
                     subject->variant);
        return;
    }
    const Figure calls = format_about(subject->break_even_calls);
    const char *noun = g_str_equal(calls.text, "1") ? "call" : "calls";
    if (standings->groups->len > 1)
        g_string_printf(sentence, "In the %u %s where it is faster, ", wins, cases(wins));
    g_string_append_printf(sentence,
                           "%s has paid for its start and is ahead of %s in total time after %s %s",
                           subject->variant, standings->baseline, calls.text, noun);
    append_interval(sentence, format_about, standings_break_even(standings, subject->variant), "");
    g_string_append_printf(sentence, ", or %s of running%s.",
                           format_time(subject->break_even_ns).text, wins > 1 ? " (medians)" : "");
    if (subject->over_baseline.cases[VERDICT_SLOWER] > 0)
        g_string_append(sentence, " Where it is slower, it never catches up.");
    field_printf(add_answer(answers, "Break-even", calls.text, sentence), "caption", "%s for %s",
                 noun, subject->variant);
}

static void answer_why(json_t *answers, const Standings *standings) {
    const Rung *ladder = ladder_for(standings->groups);
    const char *bottom = ladder[0].variant;
    if (standings_find(standings, bottom) == NULL)
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence, "The %s from %s to " JIT_VARIANT " is the product of: ",
                    format_ratio(standings_speedup(standings, bottom, JIT_VARIANT).value).text,
                    bottom);
    int steps = 0;
    double largest = NAN;
    g_autofree char *largest_cause = NULL;
    for (int from = 0, to = 1; to < LADDER_RUNGS; to++) {
        if (standings_find(standings, ladder[to].variant) == NULL)
            continue;
        const Estimate step =
            standings_speedup(standings, ladder[from].variant, ladder[to].variant);
        g_autofree char *cause = ladder_describe(ladder, from, to);
        g_string_append_printf(sentence, "%s%s ", steps++ > 0 ? "; " : "", cause);
        append_ratio(sentence, step);
        if (!(fabs(log(step.value)) <= fabs(log(largest)))) {
            largest = step.value;
            g_free(largest_cause);
            largest_cause = g_steal_pointer(&cause);
        }
        from = to;
    }
    g_string_append_c(sentence, '.');
    if (steps > 1)
        field_printf(add_answer(answers, "Why", format_ratio(largest).text, sentence), "caption",
                     "from %s", largest_cause);
}

static bool has_only_baselines(const Summary *summary) {
    for (guint i = 0; i < summary->cells->len; i++)
        if (!summary_is_baseline(summary->cells->pdata[i]))
            return false;
    return true;
}

static bool has_claims(const Summary *summary) {
    for (guint i = 0; i < summary->workloads->len; i++)
        if (((const WorkloadSummary *)summary->workloads->pdata[i])->workload->claims != NULL)
            return true;
    return false;
}

/* No rival was asked for, so nothing is missing. */
static void answer_alone(json_t *answers, const Summary *summary) {
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence, "Each case has one variant, so this run gives %s.",
                    has_claims(summary) ? "times and the findings on its claims" : "times alone");
    add_answer(answers, "One variant", "", sentence);
}

static void answer_without_rivals(json_t *answers, const Standings *standings) {
    g_autoptr(GString) sentence = g_string_new(NULL);
    if (standings->variants->len == 0)
        g_string_assign(sentence, "Nothing can be compared: no baseline has a steady time.");
    else
        g_string_printf(sentence,
                        "Only %s has steady times, so there is nothing to compare it with.",
                        standings->baseline);
    add_answer(answers, "No comparison", "", sentence);
}

static double speedup_so_far(const GroupSummary *group, const CellSummary *cell) {
    return summary_is_ok(group->baseline) ? group->baseline->steady_ns.value / cell->steady_ns.value
                                          : NAN;
}

/* Leaving these cases out of the other answers must not hide a loss. */
static void answer_unsettled(json_t *answers, const Summary *summary) {
    guint count = 0;
    const CellSummary *worst = NULL;
    double worst_speedup = INFINITY;
    for (guint i = 0; i < summary->groups->len; i++) {
        const CellSummary *cell = summary_find_ok(summary->groups->pdata[i], JIT_VARIANT);
        if (cell == NULL || cell->settled)
            continue;
        count++;
        const double speedup = speedup_so_far(summary->groups->pdata[i], cell);
        if (!summary_is_baseline(cell) && speedup < worst_speedup) {
            worst = cell;
            worst_speedup = speedup;
        }
    }
    if (count == 0)
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence,
                    JIT_VARIANT " did not settle in %u %s, which no steady figure covers.", count,
                    cases(count));
    if (worst != NULL) {
        g_autofree char *name = group_name(worst->group);
        g_string_append_printf(sentence,
                               " While it was watched, a call of %s took %s, and %s in %s.", name,
                               format_time(worst->steady_ns.value).text,
                               format_time(worst->steady_ns.value * worst_speedup).text,
                               worst->group->workload->baseline);
    }
    field_printf(add_answer(answers, "Not settled", format_count(count).text, sentence), "caption",
                 "%s for " JIT_VARIANT, cases(count));
}

json_t *answer_view(const Summary *summary, const Standings *standings) {
    json_t *answers = json_array();
    if (standings->variants->len < 2) {
        if (standings->variants->len == 1 && has_only_baselines(summary))
            answer_alone(answers, summary);
        else
            answer_without_rivals(answers, standings);
        if (!standings->of_programs)
            answer_unsettled(answers, summary);
        return answers;
    }
    const Standing *baseline = standings_find(standings, standings->baseline);
    const Standing *jit = standings_find(standings, JIT_VARIANT);
    const Standing *subject =
        jit != NULL && jit != baseline ? jit : leaders_fastest(standings, baseline);
    answer_steady(answers, standings);
    if (jit != NULL) {
        answer_best_rival(answers, standings);
        answer_untuned(answers, standings);
    }
    if (!standings->of_programs) {
        answer_startup(answers, standings, subject);
        answer_break_even(answers, standings, subject);
    }
    answer_record(answers, standings, subject);
    if (jit != NULL) {
        answer_why(answers, standings);
        answer_run_time(answers, standings);
    }
    if (!standings->of_programs)
        answer_unsettled(answers, summary);
    return answers;
}
