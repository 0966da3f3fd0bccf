#include "driver/report/answers/sentence.h"

json_t *add_answer(json_t *answers, const char *topic, const char *figure,
                   const GString *sentence) {
    json_t *answer =
        json_pack("{ss ss ss}", "topic", topic, "figure", figure, "sentence", sentence->str);
    json_array_append_new(answers, answer);
    return answer;
}

const char *cases(guint count) {
    return count == 1 ? "case" : "cases";
}

void append_interval(GString *sentence, Figure (*format)(double), Estimate estimate,
                     const char *note) {
    if (isnan(estimate.low))
        g_string_append(sentence, " (no interval");
    else
        g_string_append_printf(sentence, " (%s to %s", format(estimate.low).text,
                               format(estimate.high).text);
    g_string_append_printf(sentence, "%s%s)", *note ? "; " : "", note);
}

void append_ratio(GString *sentence, Estimate ratio) {
    g_string_append(sentence, format_ratio(ratio.value).text);
    append_interval(sentence, format_number, ratio, "");
}

void append_time(GString *sentence, Estimate time_ns) {
    g_string_append(sentence, format_time(time_ns.value).text);
    append_interval(sentence, format_time, time_ns, "");
}

void append_mean_note(GString *sentence, const Standings *standings, const Record *record) {
    const bool by_workload = standings->workloads->len > 1;
    g_autofree char *note =
        g_strdup_printf("geometric mean of %u %s, median %s",
                        by_workload ? standings->workloads->len : standings->groups->len,
                        by_workload ? "workloads" : "cases", format_ratio(record->median).text);
    append_interval(sentence, format_number, record->mean, standings->groups->len > 1 ? note : "");
}

static void append_verdicts(GString *sentence, const guint *verdicts, guint count,
                            const char *noun) {
    g_string_append_printf(sentence, "faster in %u of %u %s, the same in %u%s slower in %u",
                           verdicts[VERDICT_FASTER], count, noun, verdicts[VERDICT_SAME],
                           verdicts[VERDICT_UNCLEAR] > 0 ? "," : " and", verdicts[VERDICT_SLOWER]);
    if (verdicts[VERDICT_UNCLEAR] > 0)
        g_string_append_printf(sentence, " and unclear in %u", verdicts[VERDICT_UNCLEAR]);
}

void append_record(GString *sentence, const Standings *standings, const Record *record) {
    const guint workloads = standings->workloads->len, groups = standings->groups->len;
    if (workloads > 1 && workloads < groups) {
        append_verdicts(sentence, record->workloads, workloads, "workloads");
        g_string_append(sentence, "; and ");
    }
    append_verdicts(sentence, record->cases, groups, cases(groups));
}
