#include "driver/report/answer.h"

#include "driver/analyse/ladder.h"
#include "driver/report/names.h"
#include "driver/support/fields.h"
#include "driver/text/units.h"

enum { MOST_NAMED = 3 };

static const Standing *standing_at(const Standings *standings, guint index) {
    return &g_array_index(standings->variants, Standing, index);
}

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

typedef double (*Merit)(const Standing *standing);

static double steady_merit(const Standing *standing) {
    return standing->speedup;
}

static double startup_merit(const Standing *standing) {
    return isnan(standing->startup_ns) ? 0 : 1 / standing->startup_ns;
}

/* NULL when there is none but `except`. */
static const Standing *leader(const Standings *standings, Merit merit, const Standing *except) {
    const Standing *best = NULL;
    for (guint i = 0; i < standings->variants->len; i++) {
        const Standing *each = standing_at(standings, i);
        if (each != except && (best == NULL || merit(each) > merit(best)))
            best = each;
    }
    return best;
}

/* Names the leader and those within the threshold of `same`. Returns how many that is. */
static guint name_leaders(GString *sentence, const Standings *standings, Merit merit) {
    const Standing *first = leader(standings, merit, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < standings->variants->len; i++) {
        const Standing *each = standing_at(standings, i);
        if (merit(each) * SAME_WITHIN >= merit(first))
            g_ptr_array_add(names, (void *)each->variant);
    }
    if (names->len > MOST_NAMED) {
        g_string_append_printf(sentence, "%s and %u others", (const char *)names->pdata[0],
                               names->len - 1);
        return names->len;
    }
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(sentence, "%s%s",
                               i == 0               ? ""
                               : i + 1 < names->len ? ", "
                                                    : " and ",
                               (const char *)names->pdata[i]);
    return names->len;
}

static void answer_steady(json_t *answers, const Standings *standings) {
    const Standing *first = leader(standings, steady_merit, NULL);
    const Standing *second = leader(standings, steady_merit, first);
    const guint count = standings->groups->len;
    g_autoptr(GString) sentence = g_string_new("Once warm, ");
    const guint level = name_leaders(sentence, standings, steady_merit);
    g_string_append(sentence, level > 1 ? " are level in front" : " runs fastest");
    const bool baseline_leads = g_str_equal(first->variant, standings->baseline);
    if (!baseline_leads)
        g_string_append_printf(sentence, ", at %s the speed of %s",
                               format_ratio(first->speedup).text, standings->baseline);
    if (count > 1)
        g_string_append_printf(sentence, " (geometric mean of %u cases)", count);
    if (level == 1 && !g_str_equal(second->variant, standings->baseline))
        g_string_append_printf(sentence, "; next is %s at %s", second->variant,
                               format_ratio(second->speedup).text);
    g_string_append_c(sentence, '.');
    const Standing *shown = baseline_leads ? second : first;
    field_printf(add_answer(answers, "Steady state", format_ratio(shown->speedup).text, sentence),
                 "caption", "%s against %s", shown->variant, standings->baseline);
}

static void answer_startup(json_t *answers, const Standings *standings, const Standing *subject) {
    const Standing *first = leader(standings, startup_merit, NULL);
    if (isnan(first->startup_ns) || isnan(subject->startup_ns))
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    const guint level = name_leaders(sentence, standings, startup_merit);
    g_string_append_printf(sentence, " start%s first, in %s from launch to exit with one call. %s ",
                           level > 1 ? "" : "s", format_time(first->startup_ns).text,
                           subject->variant);
    if (subject != first)
        g_string_append_printf(sentence, "takes %s, and ", format_time(subject->startup_ns).text);
    g_string_append_printf(sentence, "reaches its peak speed %s after launch%s.",
                           format_time(subject->time_to_peak_ns).text,
                           standings->groups->len > 1 ? " (medians)" : "");
    field_printf(add_answer(answers, "Start-up", format_time(subject->startup_ns).text, sentence),
                 "caption", "for %s", subject->variant);
}

static void append_extreme(GString *sentence, const char *which, const CellSummary *cell) {
    g_autofree char *name = group_name(cell->group);
    g_string_append_printf(sentence, " Its %s is %s, on %s.", which,
                           format_ratio(cell->speedup.value).text, name);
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
                           "%s has paid for its start and is ahead of %s in total time "
                           "after %s %s, or %s of running%s.",
                           subject->variant, standings->baseline, calls.text, noun,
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
    g_autofree double *leads = g_new(double, standings->groups->len);
    guint rivals = 0;
    for (guint g = 0; g < standings->groups->len; g++) {
        const GroupSummary *group = standings->groups->pdata[g];
        double best = NAN;
        guint here = 0;
        for (guint i = 0; i < group->cells->len; i++) {
            const CellSummary *cell = group->cells->pdata[i];
            if (!is_ahead_of_time(run, cell->cell->variant) || isnan(cell->speedup.value))
                continue;
            best = fmax(best, cell->speedup.value);
            here++;
        }
        leads[g] = summary_find_cell(group, JIT_VARIANT)->speedup.value / best;
        rivals = MAX(rivals, here);
    }
    if (rivals < 2)
        return;
    const Figure lead = format_ratio(geometric_mean_of(leads, standings->groups->len));
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence,
                    "Against whichever AOT or PGO build is fastest in each case, " JIT_VARIANT
                    " runs at %s the speed.",
                    lead.text);
    field_set(add_answer(answers, "Toughest rival", lead.text, sentence), "caption",
              JIT_VARIANT " against the best build");
}

static void answer_why(json_t *answers, const Standings *standings) {
    const char *bottom = LADDER[0].variant;
    if (standings_find(standings, bottom) == NULL)
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence, "The %s from %s to " JIT_VARIANT " is the product of: ",
                    format_ratio(standings_speedup(standings, bottom, JIT_VARIANT)).text, bottom);
    int steps = 0;
    double largest = NAN;
    g_autofree char *largest_cause = NULL;
    for (int from = 0, to = 1; to < LADDER_RUNGS; to++) {
        if (standings_find(standings, LADDER[to].variant) == NULL)
            continue;
        const double step = standings_speedup(standings, LADDER[from].variant, LADDER[to].variant);
        g_autofree char *cause = ladder_describe(from, to);
        g_string_append_printf(sentence, "%s%s %s", steps++ > 0 ? "; " : "", cause,
                               format_ratio(step).text);
        if (!(fabs(log(step)) <= fabs(log(largest)))) {
            largest = step;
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
        g_string_assign(sentence, "Nothing can be compared: no baseline has a time for a call.");
    else
        g_string_printf(sentence, "Only %s has times, so there is nothing to compare it with.",
                        standings->baseline);
    add_answer(answers, "No comparison", "", sentence);
}

json_t *answer_view(const Summary *summary, const Standings *standings) {
    json_t *answers = json_array();
    if (standings->variants->len < 2) {
        answer_without_rivals(answers, standings);
        return answers;
    }
    const Standing *baseline = standings_find(standings, standings->baseline);
    const Standing *jit = standings_find(standings, JIT_VARIANT);
    const Standing *subject =
        jit != NULL && jit != baseline ? jit : leader(standings, steady_merit, baseline);
    answer_steady(answers, standings);
    answer_startup(answers, standings, subject);
    answer_break_even(answers, standings, subject);
    answer_record(answers, standings, subject);
    if (jit != NULL) {
        answer_best_rival(answers, summary->run, standings);
        answer_why(answers, standings);
    }
    return answers;
}
