#include "driver/report/answers/rivals.h"

#include "driver/analyse/ladder.h"
#include "driver/report/answers/sentence.h"
#include "driver/report/common/names.h"

bool has_choice_of_rivals(const Standings *standings) {
    guint rivals = 0;
    for (guint i = 0; i < standings->variants->len; i++)
        rivals += summary_find_cell(standings->groups->pdata[0],
                                    g_array_index(standings->variants, Standing, i).variant)
                      ->ahead_of_time;
    return rivals > 1;
}

void answer_best_rival(json_t *answers, const Standings *standings) {
    if (!has_choice_of_rivals(standings))
        return;
    const Record *record = &standings_find(standings, JIT_VARIANT)->over_best_aot;
    g_autoptr(GString) sentence = g_string_new(NULL);
    g_string_printf(sentence,
                    "Against whichever ahead-of-time build is fastest in each case, " JIT_VARIANT
                    " runs at %s the speed",
                    format_ratio(record->mean.value).text);
    append_mean_note(sentence, standings, record);
    g_string_append(sentence, ".");
    if (standings->groups->len > 1) {
        g_string_append(sentence, " It is ");
        append_record(sentence, standings, record);
        g_string_append(sentence, ".");
    }
    field_set(
        add_answer(answers, "Toughest rival", format_ratio(record->mean.value).text, sentence),
        "caption", JIT_VARIANT " against the best build");
}

static bool is_untuned(const Group *group) {
    return !group->workload->tuned;
}

void answer_untuned(json_t *answers, const Standings *standings) {
    g_autoptr(Standings) untuned = standings_subset(standings, is_untuned);
    const guint count = untuned->workloads->len, all = standings->workloads->len;
    if (count == all)
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    if (count == 0) {
        g_string_printf(sentence, "Our compiler was tuned on %s, so expect less of it elsewhere.",
                        all == 1 ? "this workload" : "all of these workloads");
        add_answer(answers, "Tuned on", "", sentence);
        return;
    }
    const Standing *jit = standings_find(untuned, JIT_VARIANT);
    const bool has_rival = has_choice_of_rivals(untuned);
    g_string_printf(
        sentence,
        "Our compiler was tuned on %u of these %u workloads. On the other%s, " JIT_VARIANT
        " runs at %s the speed of %s",
        all - count, all, count == 1 ? "" : "s", format_ratio(jit->over_baseline.mean.value).text,
        standings->baseline);
    append_mean_note(sentence, untuned, &jit->over_baseline);
    if (has_rival) {
        g_string_append_printf(sentence, ", and at %s that of the best ahead-of-time build",
                               format_ratio(jit->over_best_aot.mean.value).text);
        append_mean_note(sentence, untuned, &jit->over_best_aot);
        g_string_append(sentence, ". Against that build it is ");
        append_record(sentence, untuned, &jit->over_best_aot);
    }
    g_string_append_c(sentence, '.');
    const Record *shown = has_rival ? &jit->over_best_aot : &jit->over_baseline;
    field_printf(
        add_answer(answers, "Not tuned on", format_ratio(shown->mean.value).text, sentence),
        "caption", JIT_VARIANT " against %s", has_rival ? "the best build" : standings->baseline);
    /* This is what to expect of one's own code, so it leads. */
    const size_t last = json_array_size(answers) - 1;
    json_array_insert(answers, 0, json_array_get(answers, last));
    json_array_remove(answers, last + 1);
}

static bool is_seen(const Group *group) {
    return group->training == TRAINING_SEEN;
}

static bool is_unseen(const Group *group) {
    return group->training == TRAINING_UNSEEN;
}

/* Returns the step, or NAN if there is no such case. */
static double append_last_step(GString *sentence, const Standings *standings,
                               bool (*keep)(const Group *group), const char *which) {
    g_autoptr(Standings) subset = standings_subset(standings, keep);
    if (subset->groups->len == 0)
        return NAN;
    const Estimate step = standings_speedup(subset, TRAINED_IMAGE, JIT_VARIANT);
    g_string_append(sentence, sentence->len > 0 ? ", and " : "");
    append_ratio(sentence, step);
    g_string_append_printf(sentence, " in the %u %s that training %s", subset->groups->len,
                           cases(subset->groups->len), which);
    return step.value;
}

void answer_run_time(json_t *answers, const Standings *standings) {
    if (standings_find(standings, TRAINED_IMAGE) == NULL)
        return;
    g_autoptr(GString) sentence = g_string_new(NULL);
    const double seen = append_last_step(sentence, standings, is_seen, "saw");
    const double unseen = append_last_step(sentence, standings, is_unseen, "did not see");
    if (sentence->len == 0)
        return;
    g_string_prepend(sentence, TRAINED_IMAGE " has the JIT's optimiser and guesses, ahead of time. "
                                             "The step from it to " JIT_VARIANT " is ");
    g_string_append_c(sentence, '.');
    field_printf(add_answer(answers, "A JIT's own gain",
                            format_ratio(isnan(unseen) ? seen : unseen).text, sentence),
                 "caption", "on %s inputs", isnan(unseen) ? "trained" : "unseen");
}
