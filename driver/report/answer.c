#include "driver/report/answer.h"

#include "driver/analyse/ladder.h"
#include "driver/report/leaders.h"
#include "driver/report/names.h"
#include "driver/support/fields.h"
#include "driver/text/units.h"

static json_t *add_answer(json_t *answers, const char *topic, const char *figure,
                          const GString *sentence) {
    json_t *answer =
        json_pack("{ss ss ss}", "topic", topic, "figure", figure, "sentence", sentence->str);
    json_array_append_new(answers, answer);
    return answer;
}

static const char *cases(guint count) {
    return count == 1 ? "case" : "cases";
}

/* " (1.21 to 1.25)", with `note` inside if it is not empty. */
static void append_interval(GString *sentence, Figure (*format)(double), Estimate estimate,
                            const char *note) {
    if (isnan(estimate.low))
        g_string_append(sentence, " (no interval");
    else
        g_string_append_printf(sentence, " (%s to %s", format(estimate.low).text,
                               format(estimate.high).text);
    g_string_append_printf(sentence, "%s%s)", *note ? "; " : "", note);
}

static void append_ratio(GString *sentence, Estimate ratio) {
    g_string_append(sentence, format_ratio(ratio.value).text);
    append_interval(sentence, format_number, ratio, "");
}

static void append_time(GString *sentence, Estimate time_ns) {
    g_string_append(sentence, format_time(time_ns.value).text);
    append_interval(sentence, format_time, time_ns, "");
}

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
    g_string_append_printf(sentence, "%s the speed of %s", format_ratio(shown->speedup.value).text,
                           standings->baseline);
    g_autofree char *note = g_strdup_printf("geometric mean of %u cases", standings->groups->len);
    append_interval(sentence, format_number, shown->speedup,
                    standings->groups->len > 1 ? note : "");
    if (leaders.count == 1 && !baseline_leads &&
        !g_str_equal(leaders.second->variant, standings->baseline)) {
        g_string_append_printf(sentence, "; next is %s at ", leaders.second->variant);
        append_ratio(sentence, leaders.second->speedup);
    }
    g_string_append_c(sentence, '.');
    field_printf(add_answer(answers, standings->of_programs ? "Whole programs" : "Steady state",
                            format_ratio(shown->speedup.value).text, sentence),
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
    const guint *verdicts = subject->verdicts;
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence,
                    "%s is faster than %s in %u of %u cases, the same in %u%s slower in %u",
                    subject->variant, standings->baseline, verdicts[VERDICT_FASTER], count,
                    verdicts[VERDICT_SAME], verdicts[VERDICT_UNCLEAR] > 0 ? "," : " and",
                    verdicts[VERDICT_SLOWER]);
    if (verdicts[VERDICT_UNCLEAR] > 0)
        g_string_append_printf(sentence, " and unclear in %u", verdicts[VERDICT_UNCLEAR]);
    g_string_append_c(sentence, '.');
    append_extreme(sentence, "best", subject->best);
    append_extreme(sentence, "worst", subject->worst);
    g_autofree char *score =
        g_strdup_printf("%u : %u", verdicts[VERDICT_FASTER], verdicts[VERDICT_SLOWER]);
    field_printf(add_answer(answers, "Wins and losses", score, sentence), "caption", "for %s",
                 subject->variant);
}

static void answer_break_even(json_t *answers, const Standings *standings,
                              const Standing *subject) {
    const guint wins = subject->verdicts[VERDICT_FASTER];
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
    if (subject->verdicts[VERDICT_SLOWER] > 0)
        g_string_append(sentence, " Where it is slower, it never catches up.");
    field_printf(add_answer(answers, "Break-even", calls.text, sentence), "caption", "%s for %s",
                 noun, subject->variant);
}

static bool is_ahead_of_time(const Run *run, const char *variant) {
    const RunVariant *found = run_find_variant(run, variant);
    return found != NULL &&
           (g_strcmp0(found->family, "aot") == 0 || g_strcmp0(found->family, "pgo") == 0);
}

/* The sceptic's question: what if each case had been given its best AOT or PGO build? */
static void answer_best_rival(json_t *answers, const Run *run, const Standings *standings) {
    g_autofree Estimate *leads = g_new(Estimate, standings->groups->len);
    guint rivals = 0;
    for (guint g = 0; g < standings->groups->len; g++) {
        const GroupSummary *group = standings->groups->pdata[g];
        const CellSummary *best = NULL;
        guint here = 0;
        for (guint i = 0; i < group->cells->len; i++) {
            const CellSummary *cell = group->cells->pdata[i];
            if (!is_ahead_of_time(run, cell->cell->variant) || !summary_is_steady(cell))
                continue;
            if (best == NULL || cell->steady_ns.value < best->steady_ns.value)
                best = cell;
            here++;
        }
        if (best == NULL)
            return;
        leads[g] = summary_speedup(best, summary_find_cell(group, JIT_VARIANT));
        rivals = MAX(rivals, here);
    }
    if (rivals < 2)
        return;
    const Estimate mean = estimate_mean_of(leads, standings->groups->len);
    const Figure lead = format_ratio(mean.value);
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence,
                    "Against whichever AOT or PGO build is fastest in each case, " JIT_VARIANT
                    " runs at %s the speed",
                    lead.text);
    append_interval(sentence, format_number, mean, "");
    g_string_append_c(sentence, '.');
    field_set(add_answer(answers, "Toughest rival", lead.text, sentence), "caption",
              JIT_VARIANT " against the best build");
}

static void answer_why(json_t *answers, const Standings *standings) {
    const char *bottom = LADDER[0].variant;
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
        if (standings_find(standings, LADDER[to].variant) == NULL)
            continue;
        const Estimate step =
            standings_speedup(standings, LADDER[from].variant, LADDER[to].variant);
        g_autofree char *cause = ladder_describe(from, to, standings->groups);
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
    if (!standings->of_programs) {
        answer_startup(answers, standings, subject);
        answer_break_even(answers, standings, subject);
    }
    answer_record(answers, standings, subject);
    if (jit != NULL) {
        answer_best_rival(answers, summary->run, standings);
        answer_why(answers, standings);
    }
    if (!standings->of_programs)
        answer_unsettled(answers, summary);
    return answers;
}
