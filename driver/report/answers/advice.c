#include "driver/report/answers/advice.h"

#include "driver/text/units.h"

/* Where two curves cross is known no better. */
static Figure about(double ns) {
    const double unit = pow(10, floor(log10(ns)) - 1);
    return format_trimmed(format_time(round(ns / unit) * unit));
}

static json_t *describe_jobs(const JobLead *lead, bool is_first, bool is_last) {
    if (is_first == is_last)
        return json_sprintf("From %s to %s", about(lead->from_ns).text, about(lead->to_ns).text);
    return is_first ? json_sprintf("Up to %s", about(lead->to_ns).text)
                    : json_sprintf("From %s on", about(lead->from_ns).text);
}

static json_t *describe_gain(const JobLead *lead, const JobCurve *baseline) {
    if (lead->curve == baseline)
        return json_string("nothing else is clearly quicker");
    return json_sprintf("takes %s the time of %s at %s", format_ratio(lead->to_share).text,
                        baseline->standing->variant, about(lead->to_ns).text);
}

static json_t *describe_basis(const JobRace *race) {
    if (race->workloads == 1)
        return race->tuned > 0 ? json_string("Our compiler was tuned on this workload.") : NULL;
    g_autofree char *tuned = g_strdup_printf("; our compiler was tuned on %u", race->tuned);
    return json_sprintf("The mean of %u workloads%s. Each has its own break-even.", race->workloads,
                        race->tuned > 0 ? tuned : "");
}

json_t *advice_view(const JobRace *race, Palette *palette) {
    json_t *leads = json_array();
    g_autoptr(GString) sentence = g_string_new(NULL);
    const JobCurve *baseline = &g_array_index(race->curves, JobCurve, 0);
    for (guint i = 0; i < race->leads->len; i++) {
        const JobLead *lead = &g_array_index(race->leads, JobLead, i);
        const char *variant = lead->curve->standing->variant;
        json_t *view = json_pack("{so ss ss so}", "jobs",
                                 describe_jobs(lead, i == 0, i + 1 == race->leads->len), "variant",
                                 variant, "colour", palette_colour(palette, variant)->rgb, "gain",
                                 describe_gain(lead, baseline));
        json_array_append_new(leads, view);
        g_string_append_printf(sentence, "%s: %s (%s). ", field_text(view, "jobs"), variant,
                               field_text(view, "gain"));
    }
    g_string_append_printf(sentence, "A job's length is its time under %s.",
                           baseline->standing->variant);
    return json_pack("{so so* ss}", "leads", leads, "basis", describe_basis(race),
                     "advice_sentence", sentence->str);
}
