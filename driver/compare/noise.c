#include "driver/compare/noise.h"

/* From the first two, `bench` warns of the machine. Noise above the last comes from a few moments
 * without the CPU, which a cell's interval does show. */
static const double NOISY_PERCENT = 10, BUSY_CPUS = 0.5, MOST_PERCENT = 100;

static double noise_percent(const Results *results) {
    return field_number(results->run->machine, "noise_percent");
}

static double busy_cpus(const Results *results) {
    return field_number(results->run->machine, "busy_cpus");
}

static bool had_other_run(const Results *results) {
    return json_is_true(json_object_get(results->run->machine, "other_run"));
}

double noise_factor(const Pair *pair) {
    const double percent = fmax(noise_percent(pair->first), noise_percent(pair->later));
    return percent >= NOISY_PERCENT && !pair->same_rounds ? 1 + fmin(percent, MOST_PERCENT) / 100
                                                          : 1;
}

bool noise_was_noted(const Pair *pair) {
    return noise_factor(pair) > 1 ||
           fmax(busy_cpus(pair->first), busy_cpus(pair->later)) >= BUSY_CPUS ||
           had_other_run(pair->first) || had_other_run(pair->later);
}

static void append_run(GString *text, const char *name, const Results *results) {
    if (json_object_get(results->run->machine, "noise_percent") == NULL)
        g_string_append_printf(text, "not recorded in %s", name);
    else
        g_string_append_printf(text, "%.0f%% in %s", noise_percent(results), name);
    if (busy_cpus(results) >= BUSY_CPUS)
        g_string_append_printf(text, " (other programs kept %.1f CPUs busy)", busy_cpus(results));
    if (had_other_run(results))
        g_string_append(text, " (another run was in progress)");
}

char *noise_describe(const Pair *pair) {
    GString *text = g_string_new("The machine's noise, by which equal work varied, was ");
    append_run(text, pair->first_name, pair->first);
    g_string_append(text, " and ");
    append_run(text, pair->later_name, pair->later);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
