#include "driver/report/views/setup.h"

#include "driver/report/common/machine.h"
#include "driver/report/views/tables.h"
#include "driver/text/table.h"

json_t *table_machine(const Run *run) {
    json_t *table = table_new();
    table_add_text_column(table, "fact");
    table_add_text_column(table, "value");
    g_autoptr(json_t) facts = machine_facts(run);
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach(facts, name, text) {
        json_t *row = table_add_row(table);
        row_add_text(row, name);
        field_set(row_add_text(row, json_string_value(text)), "tone", "prose");
    }
    return table_unless_empty(table);
}

json_t *table_variants(const Run *run, Palette *palette) {
    json_t *table = table_new();
    table_add_text_column(table, "variant");
    table_add_text_column(table, "what it is");
    table_add_text_column(table, "how it was built and run");
    for (guint i = 0; i < run->variants->len; i++) {
        const RunVariant *variant = run->variants->pdata[i];
        json_t *row = table_add_row(table);
        row_add_variant(row, variant->name, palette);
        field_set(row_add_text(row, variant->summary), "tone", "prose");
        json_t *flags = row_add_text(row, variant->flags);
        field_set(flags, "tone", "lines");
        field_set(flags, "aside", variant->version);
    }
    return table_unless_empty(table);
}

json_t *variant_view(const RunVariant *variant, Palette *palette) {
    g_autofree char *is_family = g_strconcat("is_", variant->family, NULL);
    return json_pack("{ss ss ss? sb}", "variant", variant->name, "colour",
                     palette_colour(palette, variant->name)->rgb, "what", variant->summary,
                     is_family, true);
}
