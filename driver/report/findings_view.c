#include "driver/report/findings_view.h"

#include "driver/findings/findings.h"
#include "driver/report/names.h"
#include "driver/text/table.h"

static json_t *finding_view(const Finding *finding, Gallery *gallery) {
    json_t *checks = table_new();
    for (guint i = 0; i < finding->checks->len; i++) {
        const Check *check = finding->checks->pdata[i];
        json_t *row = table_add_row(checks);
        field_set(row_add_text(row, outcome_name(check->outcome)), "tone",
                  outcome_name(check->outcome));
        field_set(row_add_text(row, check->label), "tone", "prose");
        field_set(row_add_text(row, check->figures), "tone", "prose");
    }
    g_autofree char *anchor = workload_anchor(finding->workload);
    g_autofree char *subject = g_strjoin("-", finding->experiment, finding->runtime, NULL);
    return json_pack(
        "{ss ss ss ss ss ss sb so* so*}", "experiment", finding->experiment, "runtime",
        finding->runtime, "claim", finding->claim, "outcome", outcome_name(finding->outcome),
        "evidence", finding->evidence, "section", anchor, "demonstration", finding->demonstration,
        "checks", table_unless_empty(checks), "plot",
        finding->plot != NULL ? gallery_add(gallery, finding->plot, subject, "finding") : NULL);
}

static void add_finding_row(json_t *table, const Finding *finding) {
    json_t *row = table_add_row(table);
    row_add_text(row, finding->experiment);
    row_add_text(row, finding->runtime);
    json_t *outcome = row_add_text(row, outcome_name(finding->outcome));
    field_set(outcome, "tone", outcome_name(finding->outcome));
    field_set(outcome, "aside", finding->demonstration ? "(demonstration)" : NULL);
}

json_t *findings_view(const GPtrArray *findings, Gallery *gallery) {
    if (findings->len == 0)
        return NULL;
    json_t *list = json_array();
    json_t *table = table_new();
    table_add_text_column(table, "claim");
    table_add_text_column(table, "runtime");
    table_add_text_column(table, "finding");
    guint tally[OUTCOME_UNCLEAR + 1] = {0};
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        tally[finding->outcome]++;
        json_array_append_new(list, finding_view(finding, gallery));
        add_finding_row(table, finding);
    }
    json_t *view = json_pack("{so so}", "list", list, "finding_table", table);
    field_printf(view, "tally", "%u hold%s, %u fail%s, %u unclear", tally[OUTCOME_HOLDS],
                 tally[OUTCOME_HOLDS] == 1 ? "s" : "", tally[OUTCOME_FAILS],
                 tally[OUTCOME_FAILS] == 1 ? "s" : "", tally[OUTCOME_UNCLEAR]);
    return view;
}
