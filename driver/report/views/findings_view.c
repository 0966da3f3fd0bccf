#include "driver/report/views/findings_view.h"

#include "driver/findings/findings.h"
#include "driver/report/common/names.h"
#include "driver/text/table.h"

/* "finding-NAME" for a claim's first runtime, and "finding-NAME-on-RUNTIME" for the others. */
static char *finding_id(const Finding *finding) {
    g_autofree char *name = finding->is_first_runtime
                                ? g_strdup(finding->experiment)
                                : g_strjoin("-on-", finding->experiment, finding->runtime, NULL);
    g_autofree char *escaped = g_uri_escape_string(name, "/:=", FALSE);
    return g_strconcat("finding-", escaped, NULL);
}

json_t *row_add_outcome(json_t *row, Outcome outcome) {
    json_t *entry = row_add_text(row, outcome_name(outcome));
    field_set(entry, "tone", outcome_name(outcome));
    return entry;
}

static json_t *table_checks(const Finding *finding) {
    json_t *table = table_new();
    static const char *const headings[] = {"test", "outcome", "comparison", "what was measured"};
    for (size_t i = 0; i < G_N_ELEMENTS(headings); i++)
        table_add_text_column(table, headings[i]);
    for (guint i = 0; i < finding->checks->len; i++) {
        const Check *check = finding->checks->pdata[i];
        json_t *row = table_add_row(table);
        field_set(row_add_text(row, check->label), "tone", "prose");
        row_add_outcome(row, check->outcome);
        field_set(row_add_text(row, check->figures), "tone", "prose");
        field_set(row_add_text(row, check->readings), "tone", "lines");
    }
    return table_unless_empty(table);
}

static json_t *finding_view(const Finding *finding, Gallery *gallery) {
    g_autofree char *id = finding_id(finding);
    g_autofree char *subject = g_strjoin("-", finding->experiment, finding->runtime, NULL);
    g_autofree char *command = workload_command(finding->workload, "bench", finding->variants);
    return json_pack(
        "{ss ss ss ss ss ss ss ss* ss* sb so* so*}", "finding_id", id, "workload",
        finding->workload->name, "experiment", finding->experiment, "runtime", finding->runtime,
        "claim", finding->claim, "outcome", outcome_name(finding->outcome), "finding_command",
        command, "because", finding->because, "unless", finding->unless, "demonstration",
        finding->demonstration, "checks", table_checks(finding), "plot",
        finding->plot != NULL ? gallery_add(gallery, finding->plot, subject, "finding") : NULL);
}

static void add_index_row(json_t *table, const Finding *finding) {
    g_autofree char *id = finding_id(finding);
    g_autofree char *page = workload_page(finding->workload);
    json_t *row = table_add_row(table);
    field_set(row, "row_id", id);
    field_set(row, "row_verdict", outcome_name(finding->outcome));
    json_t *name = row_add_text(row, finding->experiment);
    field_printf(name, "link", "%s#%s", page, id);
    field_printf(name, "aside", "on %s", finding->runtime);
    row_add_outcome(row, finding->outcome);
    json_t *claim = row_add_text(row, finding->claim);
    field_set(claim, "tone", "prose");
    field_set(claim, "aside", finding->demonstration ? "(demonstration)" : NULL);
}

static void add_finding_row(json_t *table, const Finding *finding) {
    json_t *row = table_add_row(table);
    row_add_text(row, finding->experiment);
    row_add_text(row, finding->runtime);
    field_set(row_add_outcome(row, finding->outcome), "aside",
              finding->demonstration ? "(demonstration)" : NULL);
}

json_t *findings_view(const GPtrArray *findings, Gallery *gallery) {
    if (findings->len == 0)
        return NULL;
    json_t *list = json_array();
    json_t *table = table_new();
    table_add_text_column(table, "claim");
    table_add_text_column(table, "runtime");
    table_add_text_column(table, "finding");
    json_t *index = table_new();
    table_add_text_column(index, "finding");
    table_add_text_column(index, "outcome");
    table_add_text_column(index, "claim");
    table_offer_filter(index, "outcome");
    guint tally[OUTCOME_UNCLEAR + 1] = {0};
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        tally[finding->outcome]++;
        json_array_append_new(list, finding_view(finding, gallery));
        add_finding_row(table, finding);
        add_index_row(index, finding);
    }
    json_t *view =
        json_pack("{so so so}", "list", list, "finding_index", index, "finding_table", table);
    field_printf(view, "tally", "%u hold%s, %u fail%s, %u unclear", tally[OUTCOME_HOLDS],
                 tally[OUTCOME_HOLDS] == 1 ? "s" : "", tally[OUTCOME_FAILS],
                 tally[OUTCOME_FAILS] == 1 ? "s" : "", tally[OUTCOME_UNCLEAR]);
    return view;
}
