#include "driver/report/charts/opening.h"

#include "driver/report/common/names.h"

enum { OPENING_WIDTH = 720, MOST_DRAWN_WHOLE = 4 };

Plot *opening_new(const char *baseline) {
    g_autofree char *length =
        g_strdup_printf("job length, as its time under %s (log scale)", baseline);
    g_autofree char *share = g_strdup_printf("total time over that of %s", baseline);
    Plot *plot = plot_new("Total time against job length",
                          "From launch to the end, start-up and warm-up included; the lowest line "
                          "wins. Each workload counts once.");
    axis_set(&plot->x, length, UNIT_NS, SCALE_LOG);
    axis_set(&plot->y, share, UNIT_RATIO, SCALE_LOG);
    plot->width = OPENING_WIDTH;
    return plot;
}

static const JobCurve *best_ahead_of_time(const JobRace *race) {
    const JobCurve *all = (const JobCurve *)race->curves->data, *best = all;
    for (const JobCurve *curve = all; curve < all + race->curves->len; curve++)
        if (curve->standing->best->ahead_of_time &&
            curve->shares[JOB_LENGTHS - 1] < best->shares[JOB_LENGTHS - 1])
            best = curve;
    return best;
}

static bool is_drawn(const JobRace *race, const JobCurve *curve) {
    for (guint i = 0; i < race->leads->len; i++)
        if (g_array_index(race->leads, JobLead, i).curve == curve)
            return true;
    return race->curves->len <= MOST_DRAWN_WHOLE || curve == (const JobCurve *)race->curves->data ||
           curve == best_ahead_of_time(race) || g_str_equal(curve->standing->variant, JIT_VARIANT);
}

void opening_add_panel(Plot *plot, const char *title, const JobRace *race) {
    Panel *panel = plot_add_panel(plot, title);
    for (guint c = 0; c < race->curves->len; c++) {
        const JobCurve *curve = &g_array_index(race->curves, JobCurve, c);
        if (!is_drawn(race, curve))
            continue;
        Series *line = panel_add_series(panel, curve->standing->variant, STYLE_LINE);
        for (int i = 0; i < JOB_LENGTHS; i++)
            series_add(line, race->lengths_ns[i], curve->shares[i]);
    }
    Series *rings = panel_add_series(panel, "the lead changes", STYLE_MARK_RING);
    for (guint i = 1; i < race->leads->len; i++) {
        const JobLead *lead = &g_array_index(race->leads, JobLead, i);
        series_add_named(rings, lead->from_ns, (Estimate){lead->from_share, NAN, NAN},
                         lead->curve->standing->variant);
    }
}

bool opening_draws(const Plot *plot, const char *variant) {
    for (guint p = 0; p < plot->panels->len; p++) {
        const GPtrArray *series = ((const Panel *)plot->panels->pdata[p])->series;
        for (guint i = 0; i < series->len; i++)
            if (g_str_equal(((const Series *)series->pdata[i])->label, variant))
                return true;
    }
    return false;
}
