#include "driver/findings/findings.h"

#include "driver/findings/chart.h"
#include "driver/findings/judge.h"
#include "driver/support/strings.h"

#include <string.h>

static void check_free(void *data) {
    Check *check = data;
    g_free(check->label);
    g_free(check->figures);
    g_free(check->readings);
    g_free(check);
}

static void finding_free(void *data) {
    Finding *finding = data;
    g_free(finding->experiment);
    g_free(finding->claim);
    g_free(finding->runtime);
    g_free(finding->because);
    g_free(finding->unless);
    g_free(finding->variants);
    g_ptr_array_unref(finding->checks);
    g_free(finding->evidence);
    g_clear_pointer(&finding->plot, plot_free);
    g_free(finding);
}

static bool applies(const Inquiry *inquiry, const ClaimTest *test) {
    for (guint i = 0; i < test->comparison->measurements->len; i++) {
        const Measurement *measurement = test->comparison->measurements->pdata[i];
        if (strcmp(claim_variant(inquiry->claim, inquiry->runtime, measurement->variant),
                   NO_VARIANT) == 0)
            return false;
    }
    return true;
}

/* A reader must not take a finding on part of a claim for one on all of it. */
static void note_left_out(GPtrArray *checks, guint test_count) {
    if (checks->len == test_count)
        return;
    Check *check = g_new(Check, 1);
    *check =
        (Check){g_strdup_printf("%u of the claim's %u tests", test_count - checks->len, test_count),
                g_strdup("left out, for want of a variant on this runtime"), NULL, OUTCOME_UNCLEAR};
    g_ptr_array_add(checks, check);
}

/* One failed test refutes a claim, but only where its premises hold. */
static Outcome run_checks(const Inquiry *inquiry, GPtrArray *checks) {
    bool premises_hold = true;
    guint tests[OUTCOME_UNCLEAR + 1] = {0};
    for (guint i = 0; i < inquiry->claim->tests->len; i++) {
        const ClaimTest *test = inquiry->claim->tests->pdata[i];
        if (!applies(inquiry, test))
            continue;
        Check *check = g_new0(Check, 1);
        g_ptr_array_add(checks, check);
        check->label = g_strconcat(test->is_premise ? "given that " : "", test->label, NULL);
        check->outcome = judge(inquiry, test->comparison, &check->figures);
        check->readings = judge_readings(inquiry, test->comparison);
        if (test->is_premise)
            premises_hold &= check->outcome == OUTCOME_HOLDS;
        else
            tests[check->outcome]++;
    }
    if (!premises_hold)
        return OUTCOME_UNCLEAR;
    if (tests[OUTCOME_FAILS] > 0)
        return OUTCOME_FAILS;
    return tests[OUTCOME_UNCLEAR] == 0 && tests[OUTCOME_HOLDS] > 0 ? OUTCOME_HOLDS
                                                                   : OUTCOME_UNCLEAR;
}

static char *evidence_of(const Finding *finding) {
    GString *text = g_string_new(finding->demonstration ? "demonstration" : "");
    for (guint i = 0; i < finding->checks->len; i++) {
        const Check *check = finding->checks->pdata[i];
        g_string_append_printf(text, "%s%s [%s]: %s", text->len > 0 ? "; " : "", check->label,
                               outcome_name(check->outcome), check->figures);
    }
    return g_string_free(text, false);
}

static void add_once(GPtrArray *names, const char *name) {
    if (!g_str_equal(name, NO_VARIANT) && !strings_contain(names, name))
        strings_add(names, name);
}

static void add_variants(GPtrArray *names, const Inquiry *inquiry, const GPtrArray *measurements) {
    for (guint i = 0; measurements != NULL && i < measurements->len; i++) {
        const Measurement *measurement = measurements->pdata[i];
        if (!g_str_equal(measurement->variant, ANY)) {
            add_once(names, claim_variant(inquiry->claim, inquiry->runtime, measurement->variant));
            continue;
        }
        g_autoptr(GPtrArray) cells = inquiry_cells(inquiry, measurement);
        for (guint j = 0; j < cells->len; j++)
            add_once(names, ((const CellSummary *)cells->pdata[j])->cell->variant);
    }
}

static char *variants_of(const Inquiry *inquiry) {
    g_autoptr(GPtrArray) names = strings_new();
    for (guint i = 0; i < inquiry->claim->tests->len; i++)
        add_variants(
            names, inquiry,
            ((const ClaimTest *)inquiry->claim->tests->pdata[i])->comparison->measurements);
    add_variants(names, inquiry, inquiry->claim->chart.measurements);
    return g_strjoinv(",", (char **)names->pdata);
}

static Finding *finding_new(const Inquiry *inquiry) {
    const char *section = inquiry->claim->name;
    Finding *finding = g_new0(Finding, 1);
    finding->workload = inquiry->workload->workload;
    finding->experiment = g_strconcat(finding->workload->name, *section ? "/" : "", section, NULL);
    finding->claim = g_strdup(inquiry->claim->statement);
    finding->runtime = g_strdup(inquiry->runtime->name);
    finding->demonstration = inquiry->runtime->demonstration;
    finding->checks = g_ptr_array_new_with_free_func(check_free);
    finding->outcome = run_checks(inquiry, finding->checks);
    note_left_out(finding->checks, inquiry->claim->tests->len);
    finding->is_first_runtime = inquiry->runtime == inquiry->claim->runtimes->pdata[0];
    finding->because = g_strdup(inquiry->claim->because);
    finding->unless = finding->outcome != OUTCOME_HOLDS ? g_strdup(inquiry->runtime->unless) : NULL;
    finding->variants = variants_of(inquiry);
    finding->evidence = evidence_of(finding);
    g_autofree char *title = g_strdup_printf("%s, on %s", finding->experiment, finding->runtime);
    finding->plot = chart_plot(inquiry, title);
    return finding;
}

static bool was_measured(const Inquiry *inquiry) {
    for (char **role = inquiry->claim->roles; *role != NULL; role++) {
        g_autoptr(GPtrArray) cells = inquiry_cells(inquiry, &(Measurement){NULL, ANY, ANY, *role});
        for (guint i = 0; i < cells->len; i++)
            if (((const CellSummary *)cells->pdata[i])->cell->status != CELL_SKIPPED)
                return true;
    }
    return false;
}

static bool add_findings(GPtrArray *findings, const Run *run, const WorkloadSummary *workload,
                         GError **error) {
    g_autofree char *path = g_build_filename(workload->workload->name, CLAIMS_FILE, NULL);
    g_autoptr(GPtrArray) claims = claims_parse(workload->workload->claims, path, error);
    if (claims == NULL)
        return false;
    for (guint i = 0; i < claims->len; i++) {
        const Claim *claim = claims->pdata[i];
        for (guint j = 0; j < claim->runtimes->len; j++) {
            const Inquiry inquiry = {run, workload, claim, claim->runtimes->pdata[j]};
            if (j == 0 || was_measured(&inquiry))
                g_ptr_array_add(findings, finding_new(&inquiry));
        }
    }
    return true;
}

GPtrArray *findings_of_run(const Summary *summary, GError **error) {
    g_autoptr(GPtrArray) findings = g_ptr_array_new_with_free_func(finding_free);
    for (guint i = 0; i < summary->workloads->len; i++) {
        const WorkloadSummary *workload = summary->workloads->pdata[i];
        if (workload->workload->claims != NULL &&
            !add_findings(findings, summary->run, workload, error))
            return NULL;
    }
    return g_steal_pointer(&findings);
}
