#include "driver/report/views/speculation.h"

#include "driver/report/common/names.h"
#include "driver/text/table.h"

enum { MOST_LISTED = 12 };

char *speculation_place(const json_t *thing) {
    const char *file = field_text(thing, "file");
    return *file ? g_strdup_printf("%s:%.0f", file, field_number(thing, "line"))
                 : g_strdup(field_text(thing, "function"));
}

char *speculation_text(const json_t *speculation) {
    GString *text = g_string_new(field_text(speculation, "what"));
    /* LLVM may have turned a test round, so its value says nothing of the source. */
    const bool is_branch = g_str_equal(field_text(speculation, "kind"), "branch");
    const json_t *values = json_object_get(speculation, "values");
    for (size_t i = 0; !is_branch && i < json_array_size(values); i++) {
        const char *value = json_string_value(json_array_get(values, i));
        g_string_append_printf(text, "%s%s", i == 0 ? " = " : " or ", value != NULL ? value : "?");
    }
    return g_string_free(text, FALSE);
}

/* Early runs have no lines. */
static char *describe(const json_t *speculation) {
    g_autofree char *place = speculation_place(speculation), *text = speculation_text(speculation);
    const char *function = field_text(speculation, "function");
    return *field_text(speculation, "file")
               ? g_strdup_printf("%s in %s: %s", place, function, text)
               : g_strdup_printf("%s in %s: %s", field_text(speculation, "kind"), function, text);
}

/* Each once, though code is compiled again for OSR and after a failed guard. */
static char *list_speculations(const Process *process) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (guint e = 0; e < process->events->len; e++) {
        const json_t *all =
            json_object_get(g_array_index(process->events, VmEvent, e).fields, "speculated");
        for (size_t i = 0; i < json_array_size(all); i++) {
            g_autofree char *line = describe(json_array_get(all, i));
            if (!g_ptr_array_find_with_equal_func(lines, line, g_str_equal, NULL))
                g_ptr_array_add(lines, g_steal_pointer(&line));
        }
    }
    GString *text = g_string_new(lines->len == 0 ? "nothing" : NULL);
    for (guint i = 0; i < MIN(lines->len, MOST_LISTED); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (const char *)lines->pdata[i]);
    if (lines->len > MOST_LISTED)
        g_string_append_printf(text, "\nand %u more", lines->len - MOST_LISTED);
    return g_string_free(text, FALSE);
}

/* The plain JIT's cell, or else the first one that compiled anything. */
static const CellSummary *compiling_cell(const GroupSummary *group) {
    const CellSummary *jit = summary_find_ok(group, JIT_VARIANT);
    for (guint i = 0; jit == NULL && i < group->cells->len; i++) {
        const Process *process = summary_typical_process(group->cells->pdata[i]);
        if (process != NULL && field_number(process->event_counts, "compiled") > 0)
            return group->cells->pdata[i];
    }
    return jit;
}

json_t *table_speculation(const WorkloadSummary *workload) {
    json_t *table = table_new();
    table_add_text_column(table, "kernel/size");
    table_add_text_column(table, "variant");
    table_add_column(table, "compilations");
    table_add_column(table, "deoptimisations");
    table_add_text_column(table, "speculated on");
    for (guint g = 0; g < workload->groups->len; g++) {
        const CellSummary *cell = compiling_cell(workload->groups->pdata[g]);
        const Process *process = cell != NULL ? summary_typical_process(cell) : NULL;
        if (process == NULL)
            continue;
        g_autofree char *name = group_short_name(cell->group);
        g_autofree char *speculations = list_speculations(process);
        json_t *row = table_add_row(table);
        row_add_text(row, name);
        row_add_text(row, cell->cell->variant);
        row_add_figure(row, format_count, field_number(process->event_counts, "compiled"));
        row_add_figure(row, format_count, field_number(process->event_counts, "deopt"));
        field_set(row_add_text(row, speculations), "tone", "lines");
    }
    return table_unless_empty(table);
}
