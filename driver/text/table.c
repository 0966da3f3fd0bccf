#include "driver/text/table.h"

json_t *table_new(void) {
    return json_pack("{s[] s[]}", "columns", "rows");
}

static json_t *add_entry(json_t *owner, const char *list, const char *text) {
    json_t *entry = json_pack("{ss}", "text", text != NULL ? text : "");
    json_array_append_new(json_object_get(owner, list), entry);
    return entry;
}

static json_t *align_left(json_t *entry) {
    json_object_set_new(entry, "left", json_true());
    return entry;
}

json_t *table_add_column(json_t *table, const char *heading) {
    return add_entry(table, "columns", heading);
}

json_t *table_add_text_column(json_t *table, const char *heading) {
    return align_left(table_add_column(table, heading));
}

json_t *table_add_row(json_t *table) {
    json_t *row = json_pack("{s[]}", "entries");
    json_array_append_new(json_object_get(table, "rows"), row);
    return row;
}

json_t *row_add_text(json_t *row, const char *text) {
    return align_left(add_entry(row, "entries", text));
}

json_t *row_add_figure(json_t *row, Figure (*format)(double), double number) {
    json_t *entry = add_entry(row, "entries", format(number).text);
    if (isfinite(number))
        field_printf(entry, "sort", "%.4g", number);
    return entry;
}

const char *table_tone(Estimate speedup) {
    static const char *const faster[] = {"faster1", "faster2", "faster3"};
    static const char *const slower[] = {"slower1", "slower2", "slower3"};
    const Verdict verdict = verdict_of(speedup);
    if (verdict != VERDICT_FASTER && verdict != VERDICT_SLOWER)
        return verdict_name(verdict);
    const double factor = fmax(speedup.value, 1 / speedup.value);
    return (verdict == VERDICT_FASTER ? faster : slower)[(factor >= 1.5) + (factor >= 4)];
}

json_t *row_add_speedup(json_t *row, Estimate speedup) {
    json_t *entry = row_add_figure(row, format_ratio, speedup.value);
    const Verdict verdict = verdict_of(speedup);
    if (verdict == VERDICT_SAME || verdict == VERDICT_UNCLEAR)
        field_printf(entry, "text", "%s%s", verdict == VERDICT_SAME ? "≈" : "?",
                     format_ratio(speedup.value).text);
    field_set(entry, "tone", table_tone(speedup));
    if (!isnan(speedup.low))
        field_printf(entry, "hint", "%s to %s", format_ratio(speedup.low).text,
                     format_ratio(speedup.high).text);
    return entry;
}

void table_offer_filter(json_t *table, const char *verdict_is) {
    field_set(table, "filter", verdict_is);
}

void row_set_verdict(json_t *row, Verdict verdict) {
    field_set(row, "row_verdict", verdict_name(verdict));
}

json_t *table_excerpt(const json_t *table, size_t most_rows) {
    if (table == NULL)
        return NULL;
    const json_t *rows = json_object_get(table, "rows");
    json_t *excerpt = table_new();
    json_object_set(excerpt, "columns", json_object_get(table, "columns"));
    for (size_t i = 0; i < MIN(json_array_size(rows), most_rows); i++)
        json_array_append(json_object_get(excerpt, "rows"), json_array_get(rows, i));
    if (json_array_size(rows) > most_rows)
        field_printf(excerpt, "more", "%zu", json_array_size(rows) - most_rows);
    return excerpt;
}

json_t *table_unless_empty(json_t *table) {
    if (json_array_size(json_object_get(table, "rows")) > 0)
        return table;
    json_decref(table);
    return NULL;
}
