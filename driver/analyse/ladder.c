#include "driver/analyse/ladder.h"

#define FIRST_RUNGS {"aot", NULL}, {"aot-o3", "more optimisation"}, {"aot-native", "this CPU"}

static const Rung BY_IMAGE[LADDER_RUNGS] = {
    FIRST_RUNGS,
    {"clang", "the other compiler"},
    {"image", "our optimiser"},
    {TRAINED_IMAGE, "branches and values seen in training"},
    {"jit", "compiling at run time"},
};

static const Rung BY_TRAINED_IMAGE[LADDER_RUNGS] = {
    FIRST_RUNGS,
    {"pgo-native", "PGO"},
    {"clang-pgo", "the other compiler"},
    {TRAINED_IMAGE, "our optimiser + values seen in training"},
    {"jit", "compiling at run time"},
};

/* Without an image, nothing tells the JIT's optimiser from its guesses. */
static const Rung BY_SPECULATION[LADDER_RUNGS] = {
    FIRST_RUNGS,
    {"pgo-native", "PGO"},
    {"clang-pgo", "the other compiler"},
    {"jit-nospec", "the VM"},
    {"jit", "our optimiser's checks and guesses"},
};

static bool all_have(const GPtrArray *groups, const char *variant) {
    for (guint i = 0; i < groups->len; i++)
        if (summary_find_cell(groups->pdata[i], variant) == NULL)
            return false;
    return true;
}

const Rung *ladder_for(const GPtrArray *groups) {
    return all_have(groups, "image")         ? BY_IMAGE
           : all_have(groups, TRAINED_IMAGE) ? BY_TRAINED_IMAGE
                                             : BY_SPECULATION;
}

Attribution ladder_attribute(const Rung *ladder, const GroupSummary *group) {
    const CellSummary *below = summary_find_ok(group, ladder[0].variant);
    const CellSummary *top = summary_find_ok(group, ladder[LADDER_RUNGS - 1].variant);
    Attribution attribution = {.total = summary_speedup(below, top)};
    if (isnan(attribution.total.value))
        return attribution;

    int from = 0;
    for (int rung = 1; rung < LADDER_RUNGS; rung++) {
        const CellSummary *cell = summary_find_cell(group, ladder[rung].variant);
        if (!summary_is_steady(cell))
            continue;
        attribution.steps[attribution.step_count++] =
            (LadderStep){from, rung, summary_speedup(below, cell)};
        below = cell;
        from = rung;
    }
    return attribution;
}

char *ladder_describe(const Rung *ladder, int from, int to) {
    GString *text = g_string_new(ladder[from + 1].adds);
    for (int rung = from + 2; rung <= to; rung++)
        g_string_append_printf(text, " + %s", ladder[rung].adds);
    return g_string_free(text, FALSE);
}
