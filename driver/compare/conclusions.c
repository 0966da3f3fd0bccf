#include "driver/compare/conclusions.h"

#include "driver/compare/shared.h"
#include "driver/report/answers/leaders.h"
#include "driver/report/common/names.h"
#include "driver/text/table.h"

typedef enum { AGREES, DIFFERS, UNDECIDED, AGREEMENT_COUNT } Agreement;

static const struct {
    const char *name;
    const char *tone;
} AGREEMENTS[] = {
    [AGREES] = {"yes", "holds"}, [DIFFERS] = {"no", "fails"}, [UNDECIDED] = {"unclear", "unclear"}};

enum { MOST_NAMED = 3 };

typedef struct {
    json_t *list;
    guint counts[AGREEMENT_COUNT];
    json_t *table;
    GString *exceptions; /* the first few that differ */
} Conclusions;

static Agreement agreement_of(Verdict first, Verdict later) {
    if (first == VERDICT_UNCLEAR || later == VERDICT_UNCLEAR)
        return UNDECIDED;
    return first == later ? AGREES : DIFFERS;
}

static void add(Conclusions *all, const Standings *standings, const char *subject,
                const char *first, const char *later, Agreement agreement) {
    g_autofree char *conclusion =
        g_strconcat(subject, standings->of_programs ? " on whole programs" : "", NULL);
    json_array_append_new(all->list,
                          json_pack("{ss ss ss ss}", "conclusion", conclusion, "first", first,
                                    "later", later, "reproduces", AGREEMENTS[agreement].name));
    json_t *row = table_add_row(all->table);
    row_add_text(row, conclusion);
    field_set(row_add_text(row, AGREEMENTS[agreement].name), "tone", AGREEMENTS[agreement].tone);
    row_add_text(row, first);
    row_add_text(row, later);
    all->counts[agreement]++;
    if (agreement == DIFFERS && all->counts[DIFFERS] <= MOST_NAMED)
        g_string_append_printf(all->exceptions, "%s%s (%s, then %s)",
                               all->exceptions->len > 0 ? "; " : "", conclusion, first, later);
}

static char *describe_lead(Estimate lead) {
    return g_strjoin(" ", verdict_name(verdict_of(lead)), format_ratio(lead.value).text, NULL);
}

static void add_lead(Conclusions *all, const Standings *standings, const char *variant,
                     const char *rival, Estimate first, Estimate later) {
    if (isnan(first.value) || isnan(later.value))
        return;
    g_autofree char *subject = g_strjoin(" against ", variant, rival, NULL);
    g_autofree char *before = describe_lead(first);
    g_autofree char *after = describe_lead(later);
    add(all, standings, subject, before, after, agreement_of(verdict_of(first), verdict_of(later)));
}

/* Two variants that are level may swap places, and nothing has changed. */
static void add_fastest(Conclusions *all, const Standings *first, const Standings *later) {
    const char *was = leaders_fastest(first, NULL)->variant,
               *is = leaders_fastest(later, NULL)->variant;
    add(all, first, "the fastest", was, is,
        agreement_of(verdict_of(standings_speedup(first, is, was)),
                     verdict_of(standings_speedup(later, is, was))));
}

static void add_standings(Conclusions *all, const Standings *first, const Standings *later) {
    if (first->variants->len < 2)
        return;
    add_fastest(all, first, later);
    const Standing *jit = standings_find(first, JIT_VARIANT);
    if (jit != NULL && first->variants->len > 2)
        add_lead(all, first, JIT_VARIANT, "the best AOT", jit->over_best_aot.mean,
                 standings_find(later, JIT_VARIANT)->over_best_aot.mean);
    for (guint i = 0; i < first->variants->len; i++) {
        const Standing *each = &g_array_index(first->variants, Standing, i);
        if (!g_str_equal(each->variant, first->baseline))
            add_lead(all, first, each->variant, first->baseline, each->over_baseline.mean,
                     standings_find(later, each->variant)->over_baseline.mean);
    }
}

static void append_verdicts(GString *sentence, const Shared *first, const Shared *later) {
    guint counts[AGREEMENT_COUNT] = {0}, reversed = 0;
    for (guint g = 0; g < first->groups->len; g++) {
        const GPtrArray *cells = ((const GroupSummary *)first->groups->pdata[g])->cells;
        const GPtrArray *others = ((const GroupSummary *)later->groups->pdata[g])->cells;
        for (guint i = 0; i < cells->len; i++) {
            const CellSummary *before = cells->pdata[i], *after = others->pdata[i];
            const Agreement agreement = agreement_of(before->verdict, after->verdict);
            counts[agreement] += !summary_is_baseline(before);
            reversed += agreement == DIFFERS && before->verdict != VERDICT_SAME &&
                        after->verdict != VERDICT_SAME;
        }
    }
    if (counts[AGREES] + counts[DIFFERS] > 0)
        g_string_append_printf(sentence,
                               " Cells' verdicts that are clear in both: %u of %u agree, and %u "
                               "turn from a win to a loss or back.",
                               counts[AGREES], counts[AGREES] + counts[DIFFERS], reversed);
}

static void append_findings(GString *sentence, const Pair *pair) {
    guint clear = 0, agreeing = 0;
    for (guint i = 0; i < pair->first->findings->len; i++) {
        const Finding *before = pair->first->findings->pdata[i];
        const Finding *after = pair_find_finding(pair, before);
        if (after == NULL || before->outcome == OUTCOME_UNCLEAR ||
            after->outcome == OUTCOME_UNCLEAR)
            continue;
        clear++;
        agreeing += before->outcome == after->outcome;
    }
    if (clear > 0)
        g_string_append_printf(sentence, " Findings that are clear in both: %u of %u agree.",
                               agreeing, clear);
}

static void append_outcome(GString *sentence, const Pair *pair, const Conclusions *all,
                           guint cases) {
    const guint *counts = all->counts;
    g_autofree char *runs =
        g_strdup_printf("of %s on %s %s in %s on %s", pair->first_name, pair->first_cpu,
                        counts[AGREES] + counts[DIFFERS] == 0 ? "cannot be checked"
                        : counts[DIFFERS] == 0                ? "reproduce"
                        : counts[AGREES] > 0                  ? "partly reproduce"
                                                              : "do not reproduce",
                        pair->later_name, pair->later_cpu);
    g_string_printf(sentence, "The conclusions %s", runs);
    if (cases == 0) {
        g_string_append(sentence, ": in no case do both compare a variant with the same baseline.");
        return;
    }
    g_string_append_printf(sentence, ": over the %u case%s that both share, %u of %zu agree", cases,
                           cases == 1 ? "" : "s", counts[AGREES], json_array_size(all->list));
    if (counts[UNDECIDED] > 0)
        g_string_append_printf(sentence, " and %u %s unclear", counts[UNDECIDED],
                               counts[UNDECIDED] == 1 ? "is" : "are");
    g_string_append_c(sentence, '.');
    if (counts[DIFFERS] > 0)
        g_string_append_printf(sentence, " What differs: %s%s.", all->exceptions->str,
                               counts[DIFFERS] > MOST_NAMED ? "; and more" : "");
}

json_t *conclusions_view(const Pair *pair) {
    g_auto(Shared) first = shared_part(pair, SIDE_FIRST);
    g_auto(Shared) later = shared_part(pair, SIDE_LATER);
    g_autoptr(GString) exceptions = g_string_new(NULL);
    Conclusions all = {.list = json_array(), .table = table_new(), .exceptions = exceptions};
    table_add_text_column(all.table, "conclusion");
    table_add_text_column(all.table, "reproduces");
    table_add_text_column(all.table, pair_has_one_cpu(pair) ? pair->first_name : pair->first_cpu);
    table_add_text_column(all.table, pair_has_one_cpu(pair) ? pair->later_name : pair->later_cpu);
    add_standings(&all, first.kernels, later.kernels);
    add_standings(&all, first.programs, later.programs);

    g_autoptr(GString) sentence = g_string_new(NULL);
    append_outcome(sentence, pair, &all, first.kernels->groups->len + first.programs->groups->len);
    append_verdicts(sentence, &first, &later);
    append_findings(sentence, pair);
    return json_pack("{ss so so*}", "sentence", sentence->str, "list", all.list, "table",
                     table_unless_empty(all.table));
}
