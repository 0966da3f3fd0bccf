#include "driver/findings/sample.h"

#include "driver/support/error.h"

#include <string.h>

static Sample *sample_new(GArray *values, Estimate figure, bool once) {
    Sample *sample = g_new(Sample, 1);
    *sample = (Sample){values, figure, once};
    return sample;
}

static Sample *sample_of_constant(double value) {
    GArray *values = g_array_new(false, false, sizeof value);
    return sample_new(g_array_append_val(values, value), (Estimate){value, NAN, NAN}, true);
}

void sample_free(Sample *sample) {
    g_array_unref(sample->values);
    g_free(sample);
}

guint sample_pairs(const Sample *a, const Sample *b) {
    if (a->once || b->once)
        return MAX(a->values->len, b->values->len);
    return MIN(a->values->len, b->values->len);
}

double sample_at(const Sample *sample, guint index) {
    return g_array_index(sample->values, double, sample->once ? 0 : index);
}

static bool is_complete(const Sample *sample) {
    for (guint i = 0; i < sample->values->len; i++)
        if (!isfinite(sample_at(sample, i)))
            return false;
    return sample->values->len > 0 && isfinite(sample->figure.value);
}

static double operate(char operation, double a, double b) {
    switch (operation) {
    case '+':
        return a + b;
    case '-':
        return a - b;
    case '*':
        return a * b;
    case '/':
        return a / b;
    default:
        return pow(a, b);
    }
}

/* Frees both operands. */
static Sample *combine(char operation, Sample *a, Sample *b) {
    const Estimate figure = {operate(operation, a->figure.value, b->figure.value), NAN, NAN};
    Sample *result =
        sample_new(g_array_new(false, false, sizeof(double)), figure, a->once && b->once);
    for (guint i = 0; i < sample_pairs(a, b); i++) {
        const double value = operate(operation, sample_at(a, i), sample_at(b, i));
        g_array_append_val(result->values, value);
    }
    sample_free(a);
    sample_free(b);
    return result;
}

static bool matches(const char *pattern, const char *name) {
    return strcmp(pattern, ANY) == 0 || strcmp(pattern, name) == 0;
}

static bool names_cell(const Inquiry *inquiry, const Measurement *measurement, const Group *group,
                       const char *variant) {
    return matches(measurement->kernel, group->kernel) && matches(measurement->size, group->size) &&
           matches(claim_variant(inquiry->claim, inquiry->runtime, measurement->variant), variant);
}

static bool tests_cell(const Inquiry *inquiry, const Group *group, const char *variant) {
    for (guint i = 0; i < inquiry->claim->tests->len; i++) {
        const ClaimTest *test = inquiry->claim->tests->pdata[i];
        for (guint j = 0; j < test->comparison->measurements->len; j++)
            if (names_cell(inquiry, test->comparison->measurements->pdata[j], group, variant))
                return true;
    }
    return false;
}

bool claims_test_cell(const GPtrArray *claims, const Group *group, const char *variant) {
    for (guint i = 0; i < claims->len; i++) {
        const Claim *claim = claims->pdata[i];
        for (guint j = 0; j < claim->runtimes->len; j++)
            if (tests_cell(&(Inquiry){.claim = claim, .runtime = claim->runtimes->pdata[j]}, group,
                           variant))
                return true;
    }
    return false;
}

GPtrArray *inquiry_cells(const Inquiry *inquiry, const Measurement *measurement) {
    GPtrArray *cells = g_ptr_array_new();
    for (guint i = 0; i < inquiry->workload->groups->len; i++) {
        const GroupSummary *group = inquiry->workload->groups->pdata[i];
        for (guint j = 0; j < group->cells->len; j++) {
            CellSummary *cell = group->cells->pdata[j];
            if (names_cell(inquiry, measurement, group->group, cell->cell->variant))
                g_ptr_array_add(cells, cell);
        }
    }
    return cells;
}

Sample *sample_of_cell(const Metric *metric, const CellSummary *cell, GError **error) {
    g_autofree char *name =
        g_strjoin("/", cell->group->kernel, cell->group->size, cell->cell->variant, NULL);
    if (!cell_has_samples(cell->cell) || (metric->needs_work && cell->cell->status != CELL_OK)) {
        g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "the status of %s is %s", name,
                    cell_status_name(cell->cell->status));
        return NULL;
    }
    if ((metric->judges_model || cell->cell->uses_model) && cell_is_familiar(cell->cell)) {
        g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "the model was trained on the code of %s",
                    name);
        return NULL;
    }
    if (metric->needs_steady && !cell->settled) {
        g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "%s has not settled", name);
        return NULL;
    }
    GArray *values = metric_values(metric, cell);
    g_autoptr(Sample) sample =
        sample_new(values, metric_figure(metric, cell, values), metric->once);
    if (is_complete(sample))
        return g_steal_pointer(&sample);
    g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "%s has no figure for %s", name, metric->name);
    return NULL;
}

static Sample *sample_of_measurement(const Inquiry *inquiry, const Measurement *measurement,
                                     GError **error) {
    g_autoptr(GPtrArray) cells = inquiry_cells(inquiry, measurement);
    if (cells->len == 0) {
        g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "%s/%s/%s was not measured",
                    measurement->kernel, measurement->size,
                    claim_variant(inquiry->claim, inquiry->runtime, measurement->variant));
        return NULL;
    }
    g_autoptr(Sample) mean = sample_of_constant(1);
    for (guint i = 0; i < cells->len; i++) {
        Sample *sample = sample_of_cell(measurement->metric, cells->pdata[i], error);
        if (sample == NULL)
            return NULL;
        mean = combine('*', mean, combine('^', sample, sample_of_constant(1.0 / cells->len)));
    }
    return g_steal_pointer(&mean);
}

static Sample *sample_of_operation(const Inquiry *inquiry, const Node *node, GError **error) {
    g_autoptr(Sample) left = sample_of_node(inquiry, node->left, error);
    Sample *right = left != NULL ? sample_of_node(inquiry, node->right, error) : NULL;
    if (right == NULL)
        return NULL;
    g_autoptr(Sample) result = combine(node->operation, g_steal_pointer(&left), right);
    if (is_complete(result))
        return g_steal_pointer(&result);
    g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "it divides by zero or overflows");
    return NULL;
}

Sample *sample_of_node(const Inquiry *inquiry, const Node *node, GError **error) {
    switch (node->kind) {
    case NODE_CONSTANT:
        return sample_of_constant(node->constant);
    case NODE_CPUS:
        return sample_of_constant(field_number(inquiry->run->machine, "cpus_available"));
    case NODE_MEASUREMENT:
        return sample_of_measurement(inquiry, node->measurement, error);
    default:
        return sample_of_operation(inquiry, node, error);
    }
}
