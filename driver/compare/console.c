#include "driver/compare/console.h"

#include "driver/support/fields.h"
#include "driver/text/terminal.h"

#include <stdbool.h>
#include <stdio.h>

enum { MOST_CELLS_PRINTED = 60, MOST_CHANGES_PRINTED = 25, GATE_MARGIN = 14 };

static void print_section(const char *heading, const json_t *table, size_t most_rows) {
    if (table == NULL)
        return;
    terminal_heading(heading);
    terminal_table(table, most_rows);
}

static bool is_set(const json_t *view, const char *key) {
    return json_is_true(json_object_get(view, key));
}

static void print_pair(const json_t *pair, const char *first, bool lists_every_cell) {
    g_autofree char *heading = g_strdup_printf("Each variant in %s, against itself in %s",
                                               field_text(pair, "later"), first);
    if (is_set(pair, "other_cpu"))
        print_section("The conclusions, over the cases that both share",
                      json_object_get(json_object_get(pair, "conclusions"), "table"), ALL_ROWS);
    print_section(heading, json_object_get(pair, "tallies"), ALL_ROWS);
    if (!is_set(pair, "other_cpu") && !lists_every_cell)
        print_section("The times that changed most", json_object_get(pair, "first_times"),
                      ALL_ROWS);
    print_section("Verdicts that changed", json_object_get(pair, "verdicts"), MOST_CHANGES_PRINTED);
    print_section("Findings that changed", json_object_get(pair, "findings"), ALL_ROWS);
    print_section("What differs between the machines", json_object_get(pair, "machine"), ALL_ROWS);
}

static void print_gate(const json_t *gate) {
    putchar('\n');
    const json_t *objections = json_object_get(gate, "objections");
    for (size_t i = 0; i < json_array_size(objections); i++) {
        const json_t *each = json_array_get(objections, i);
        terminal_item(field_text(each, "label"), field_text(each, "tone"), GATE_MARGIN,
                      field_text(each, "text"));
    }
    /* Any other outcome is the command's error. */
    if (g_str_equal(field_text(gate, "outcome"), "passed"))
        terminal_paragraph(field_text(gate, "sentence"));
}

void console_print_comparison(const json_t *view) {
    const json_t *pairs = json_object_get(view, "pairs");
    const json_t *cells = json_object_get(view, "cells");
    const bool lists_every_cell =
        json_array_size(json_object_get(cells, "rows")) <= MOST_CELLS_PRINTED;
    for (size_t p = 0; p < json_array_size(pairs); p++) {
        const json_t *sentences = json_object_get(json_array_get(pairs, p), "sentences");
        for (size_t i = 0;
             is_set(json_array_get(pairs, p), "in_full") && i < json_array_size(sentences); i++)
            terminal_paragraph(json_string_value(json_array_get(sentences, i)));
    }
    terminal_table(json_object_get(view, "runs"), ALL_ROWS);
    for (size_t p = 0; p < json_array_size(pairs); p++) {
        const json_t *pair = json_array_get(pairs, p);
        if (is_set(pair, "in_full"))
            print_pair(pair, field_text(view, "first"), lists_every_cell);
        terminal_warnings(json_object_get(pair, "warnings"));
    }
    if (lists_every_cell)
        print_section("Time per call (≈ is the same, ? is unclear)", cells, ALL_ROWS);
    if (json_object_get(view, "gate") != NULL)
        print_gate(json_object_get(view, "gate"));
}
