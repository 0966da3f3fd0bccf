#include "driver/findings/judge.h"

#include "driver/support/strings.h"
#include "driver/text/units.h"

#include <gsl/gsl_cdf.h>

/* The chance that so few processes would disagree if each were a coin's toss. */
static const double SIGN_TEST_LEVEL = 0.025;

static const char *const SYMBOLS[] = {
    [RELATION_BELOW] = "<",
    [RELATION_AT_MOST] = "≤",
    [RELATION_ABOVE] = ">",
    [RELATION_AT_LEAST] = "≥",
};

static bool satisfies(const Comparison *comparison, double left, double right) {
    switch (comparison->relation) {
    case RELATION_BELOW:
        return left < right;
    case RELATION_AT_MOST:
        return left <= right;
    case RELATION_ABOVE:
        return left > right;
    case RELATION_AT_LEAST:
        return left >= right;
    default:
        return fabs(left - right) <= comparison->margin * fmin(fabs(left), fabs(right));
    }
}

static Figure format_in(Unit unit, double value) {
    if (unit == UNIT_NUMBER)
        return value == round(value) ? format_count(value) : format_number(value);
    return unit == UNIT_NS ? format_time(value) : format_bytes(value);
}

static char *describe_need(const Comparison *comparison, const char *bound) {
    if (comparison->relation == RELATION_WITHIN)
        return g_strdup_printf("within %g%% of %s", comparison->margin * 100, bound);
    return g_strdup_printf("%s %s", SYMBOLS[comparison->relation], bound);
}

/* The 1.5 of "a > 1.5 * b", which reads better as a ratio of a to b that must pass 1.5. */
static double leading_factor(const Node *node) {
    while (node->kind == NODE_OPERATION && (node->operation == '*' || node->operation == '/')) {
        node = node->left;
        if (node->kind == NODE_CONSTANT && node->unit == UNIT_NUMBER && node->constant > 0)
            return node->constant;
    }
    return 1;
}

/* Holds when the whole 95% interval of left / right satisfies the relation, and fails when none of
 * it does. */
static Outcome judge_ratio(const Comparison *comparison, const Sample *left, const Sample *right,
                           GString *figures) {
    const guint count = sample_pairs(left, right);
    g_autofree double *ratios = g_new(double, count);
    for (guint i = 0; i < count; i++)
        ratios[i] = sample_at(left, i) / sample_at(right, i);
    Estimate ratio = estimate_moved_to(estimate_over_layouts(ratios, count),
                                       left->figure.value / right->figure.value);

    const Unit unit = comparison->left->unit;
    const double factor = leading_factor(comparison->right);
    g_string_append_printf(figures, "%s against %s, ratio %s",
                           format_in(unit, left->figure.value).text,
                           format_in(unit, right->figure.value / factor).text,
                           format_number(ratio.value * factor).text);
    if (count > 1)
        g_string_append_printf(figures, " (%s to %s)", format_number(ratio.low * factor).text,
                               format_number(ratio.high * factor).text);
    else
        ratio.low = ratio.high = ratio.value;
    g_autofree char *bound = g_strdup_printf("%g", factor);
    g_autofree char *need = describe_need(comparison, bound);
    g_string_append_printf(figures, ", needs %s", need);

    const bool low = satisfies(comparison, ratio.low, 1);
    const bool high = satisfies(comparison, ratio.high, 1);
    if (low != high || (!low && ratio.low < 1 && ratio.high > 1))
        return OUTCOME_UNCLEAR;
    return low ? OUTCOME_HOLDS : OUTCOME_FAILS;
}

static bool is_negligible(guint dissenting, guint count) {
    return dissenting == 0 || gsl_cdf_binomial_P(dissenting, 0.5, count) <= SIGN_TEST_LEVEL;
}

/* Counts, zeros and negative differences have no useful ratio, so the processes vote. */
static Outcome judge_by_vote(const Comparison *comparison, const Sample *left, const Sample *right,
                             GString *figures) {
    const guint count = sample_pairs(left, right);
    guint agreeing = 0;
    for (guint i = 0; i < count; i++)
        agreeing += satisfies(comparison, sample_at(left, i), sample_at(right, i));

    const Unit unit = comparison->left->unit;
    g_autofree char *need = describe_need(comparison, format_in(unit, right->figure.value).text);
    g_string_append_printf(figures, "%s, needs %s", format_in(unit, left->figure.value).text, need);
    if (count > 1)
        g_string_append_printf(figures, ", true in %u of %u processes", agreeing, count);

    if (is_negligible(count - agreeing, count))
        return OUTCOME_HOLDS;
    return is_negligible(agreeing, count) ? OUTCOME_FAILS : OUTCOME_UNCLEAR;
}

static bool is_positive(const Sample *sample) {
    for (guint i = 0; i < sample->values->len; i++)
        if (sample_at(sample, i) <= 0)
            return false;
    return sample->figure.value > 0;
}

static bool measures_amounts(const Comparison *comparison) {
    for (guint i = 0; i < comparison->measurements->len; i++)
        if (((const Measurement *)comparison->measurements->pdata[i])->metric->unit != UNIT_NUMBER)
            return true;
    return false;
}

Outcome judge(const Inquiry *inquiry, const Comparison *comparison, char **figures) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Sample) left = sample_of_node(inquiry, comparison->left, &error);
    g_autoptr(Sample) right =
        left != NULL ? sample_of_node(inquiry, comparison->right, &error) : NULL;
    if (right == NULL) {
        *figures = g_strdup(error->message);
        return OUTCOME_UNCLEAR;
    }

    GString *text = g_string_new(NULL);
    Outcome outcome = measures_amounts(comparison) && is_positive(left) && is_positive(right)
                          ? judge_ratio(comparison, left, right, text)
                          : judge_by_vote(comparison, left, right, text);
    if (sample_pairs(left, right) == 1 && !(left->once && right->once)) {
        g_string_append(text, ", but one process decides nothing");
        outcome = OUTCOME_UNCLEAR;
    }
    *figures = g_string_free(text, false);
    return outcome;
}

char *judge_readings(const Inquiry *inquiry, const Comparison *comparison) {
    g_autoptr(GPtrArray) lines = strings_new();
    for (guint i = 0; i < comparison->measurements->len; i++) {
        const Measurement *measurement = comparison->measurements->pdata[i];
        g_autoptr(Sample) sample = sample_of_node(
            inquiry, &(Node){.kind = NODE_MEASUREMENT, .measurement = measurement}, NULL);
        if (sample == NULL)
            continue;
        g_autofree char *line =
            g_strdup_printf("%s of %s/%s under %s: %s", measurement->metric->label,
                            measurement->kernel, measurement->size,
                            claim_variant(inquiry->claim, inquiry->runtime, measurement->variant),
                            format_in(measurement->metric->unit, sample->figure.value).text);
        if (!strings_contain(lines, line))
            strings_add(lines, line);
    }
    return g_strjoinv("\n", (char **)lines->pdata);
}
