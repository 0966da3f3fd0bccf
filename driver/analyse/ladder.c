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

char *ladder_describe(int from, int to) {
    GString *text = g_string_new(LADDER[from + 1].adds);
    for (int rung = from + 2; rung <= to; rung++)
        g_string_append_printf(text, " + %s", LADDER[rung].adds);
    return g_string_free(text, FALSE);
}
