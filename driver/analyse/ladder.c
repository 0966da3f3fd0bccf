#include "driver/analyse/ladder.h"

const Rung LADDER[LADDER_RUNGS] = {
    {"aot", NULL},
    {"aot-o3", "more optimisation"},
    {"aot-native", "this CPU"},
    {"pgo-native", "PGO"},
    {"clang-pgo", "the other compiler"},
    {"jit-nospec", "the VM"},
    {"jit", "run-time values"},
};

Attribution ladder_attribute(const GroupSummary *group) {
    const CellSummary *below = summary_find_ok(group, LADDER[0].variant);
    const CellSummary *top = summary_find_ok(group, LADDER[LADDER_RUNGS - 1].variant);
    Attribution attribution = {.total = summary_speedup(below, top)};
    if (isnan(attribution.total.value))
        return attribution;

    int from = 0;
    for (int rung = 1; rung < LADDER_RUNGS; rung++) {
        const CellSummary *cell = summary_find_ok(group, LADDER[rung].variant);
        if (cell == NULL)
            continue;
        attribution.steps[attribution.step_count++] =
            (LadderStep){from, rung, summary_speedup(below, cell)};
        below = cell;
        from = rung;
    }
    return attribution;
}

static bool guessed_a_value(const CellSummary *cell) {
    for (guint i = 0; cell != NULL && i < cell->cell->processes->len; i++)
        if (process_count_guards(cell->cell->processes->pdata[i], "value") > 0)
            return true;
    return false;
}

static const char *what_it_adds(int rung, const GPtrArray *groups) {
    if (rung < LADDER_RUNGS - 1)
        return LADDER[rung].adds;
    for (guint i = 0; i < groups->len; i++)
        if (guessed_a_value(summary_find_cell(groups->pdata[i], LADDER[rung].variant)))
            return LADDER[rung].adds;
    return "checks of overlap, branches and calls";
}

char *ladder_describe(int from, int to, const GPtrArray *groups) {
    GString *text = g_string_new(what_it_adds(from + 1, groups));
    for (int rung = from + 2; rung <= to; rung++)
        g_string_append_printf(text, " + %s", what_it_adds(rung, groups));
    return g_string_free(text, FALSE);
}
