#include "driver/text/series_json.h"

#include "driver/support/error.h"

static void add_hyperfine(json_t *all, const json_t *results) {
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        json_array_append_new(all, json_pack("{ss sO?}", "name", field_text(result, "command"),
                                             "times", json_object_get(result, "times")));
    }
}

/* In the mode `sample` an iteration is a histogram, of [time, count]. */
static json_t *histogram_mean(const json_t *bins) {
    double sum = 0, count = 0;
    for (size_t i = 0; i < json_array_size(bins); i++) {
        const json_t *bin = json_array_get(bins, i);
        const double weight = json_number_value(json_array_get(bin, 1));
        sum += weight * json_number_value(json_array_get(bin, 0));
        count += weight;
    }
    return json_real(sum / count);
}

/* NULL if it has none: jansson makes no number of an infinity or a NAN. */
static json_t *iteration_time(json_t *score, bool is_throughput) {
    if (json_is_array(score))
        return histogram_mean(score);
    return is_throughput ? json_real(1 / json_number_value(score)) : json_incref(score);
}

static char *jmh_name(const json_t *benchmark) {
    GString *name = g_string_new(field_text(benchmark, "benchmark"));
    const char *key = NULL;
    json_t *value = NULL;
    json_t *parameters = json_object_get(benchmark, "params");
    json_object_foreach(parameters, key, value) {
        g_string_append_printf(name, " %s=%s", key, field_text(parameters, key));
    }
    g_string_append_printf(name, " %s", field_text(benchmark, "mode"));
    return g_string_free(name, FALSE);
}

static bool add_jmh(json_t *all, const json_t *benchmark, GError **error) {
    const json_t *metric = json_object_get(benchmark, "primaryMetric");
    const json_t *histograms = json_object_get(metric, "rawDataHistogram");
    const json_t *forks = histograms != NULL ? histograms : json_object_get(metric, "rawData");
    const bool is_throughput = g_str_equal(field_text(benchmark, "mode"), "thrpt");
    g_autofree char *name = jmh_name(benchmark);
    for (size_t f = 0; f < json_array_size(forks); f++) {
        const json_t *scores = json_array_get(forks, f);
        json_t *times = json_array();
        for (size_t i = 0; i < json_array_size(scores); i++) {
            json_t *time = iteration_time(json_array_get(scores, i), is_throughput);
            json_array_append_new(times, time != NULL ? time : json_null());
        }
        json_array_append_new(
            all,
            json_pack("{so so}", "name", json_sprintf("%s fork %zu", name, f + 1), "times", times));
    }
    return json_array_size(forks) > 0 ||
           fail(error, STATUS_USAGE, "\"%.200s\" has no rawData in its primaryMetric", name);
}

json_t *series_in_json(const json_t *document, GError **error) {
    g_autoptr(json_t) all = json_array();
    add_hyperfine(all, json_object_get(document, "results"));
    const bool is_jmh = json_object_get(json_array_get(document, 0), "benchmark") != NULL;
    for (size_t i = 0; is_jmh && i < json_array_size(document); i++)
        if (!add_jmh(all, json_array_get(document, i), error))
            return NULL;
    if (json_array_size(all) > 0)
        return g_steal_pointer(&all);
    g_set_error(error, AOTJIT_ERROR, STATUS_USAGE,
                "this JSON holds no results of JMH (-rf json) or hyperfine (--export-json)");
    return NULL;
}
