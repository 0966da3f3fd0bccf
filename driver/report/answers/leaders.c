#include "driver/report/answers/leaders.h"

enum { MOST_NAMED = 3 };

static const Standing *standing_at(const Standings *standings, guint index) {
    return &g_array_index(standings->variants, Standing, index);
}

static double merit(const Standing *standing, Race race) {
    if (race == RACE_STEADY)
        return standing->over_baseline.mean.value;
    return isnan(standing->startup_ns.value) ? 0 : 1 / standing->startup_ns.value;
}

static const Standing *best_of(const Standings *standings, Race race, const Standing *except) {
    const Standing *best = NULL;
    for (guint i = 0; i < standings->variants->len; i++) {
        const Standing *each = standing_at(standings, i);
        if (each != except && (best == NULL || merit(each, race) > merit(best, race)))
            best = each;
    }
    return best;
}

const Standing *leaders_fastest(const Standings *standings, const Standing *except) {
    return best_of(standings, RACE_STEADY, except);
}

static Verdict lead_over(const Standings *standings, Race race, const Standing *first,
                         const Standing *other) {
    return verdict_of(race == RACE_STEADY
                          ? standings_speedup(standings, other->variant, first->variant)
                          : standings_startup_lead(standings, other->variant, first->variant));
}

static void append_names(GString *sentence, const GPtrArray *names) {
    if (names->len > MOST_NAMED) {
        g_string_append_printf(sentence, "%s and %u others", (const char *)names->pdata[0],
                               names->len - 1);
        return;
    }
    for (guint i = 0; i < names->len; i++)
        g_string_append_printf(sentence, "%s%s",
                               i == 0               ? ""
                               : i + 1 < names->len ? ", "
                                                    : " and ",
                               (const char *)names->pdata[i]);
}

Leaders leaders_name(GString *sentence, const Standings *standings, Race race) {
    const Standing *first = best_of(standings, race, NULL);
    Leaders leaders = {first, best_of(standings, race, first), 0, true};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < standings->variants->len; i++) {
        const Standing *each = standing_at(standings, i);
        const Verdict lead = each == first ? VERDICT_SAME : lead_over(standings, race, first, each);
        if (lead == VERDICT_FASTER || lead == VERDICT_NONE)
            continue;
        g_ptr_array_add(names, (void *)each->variant);
        leaders.level = leaders.level && lead == VERDICT_SAME;
    }
    append_names(sentence, names);
    leaders.count = names->len;
    return leaders;
}
