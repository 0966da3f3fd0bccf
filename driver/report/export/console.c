#include "driver/report/export/console.h"

#include "driver/support/fields.h"
#include "driver/text/terminal.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { TOPIC_MARGIN = 17, STATUS_MARGIN = 14, MOST_LISTED = 12 };

static void print_cell_list(const json_t *entries, const char *tone) {
    const size_t count = json_array_size(entries);
    if (count > 0)
        putchar('\n');
    for (size_t i = 0; i < MIN(count, MOST_LISTED); i++) {
        const json_t *entry = json_array_get(entries, i);
        const char *message = field_text(entry, "message");
        g_autofree char *text =
            g_strdup_printf("%s%s%s%.*s", field_text(entry, "subject"), field_text(entry, "others"),
                            *message != '\0' ? ": " : "", (int)strcspn(message, "\n"), message);
        terminal_item(field_text(entry, "status"), tone, STATUS_MARGIN, text);
    }
    if (count > MOST_LISTED)
        printf("%*sand %zu more, listed on the page\n", STATUS_MARGIN, "", count - MOST_LISTED);
}

static void print_note(const json_t *workload, const char *note) {
    if (note == NULL)
        return;
    g_autofree char *text = g_strjoin(": ", field_text(workload, "workload"), note, NULL);
    putchar('\n');
    terminal_item("note", "warning", STATUS_MARGIN, text);
}

static void print_notes(const json_t *workload) {
    const json_t *notes = json_object_get(workload, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++)
        print_note(workload, json_string_value(json_array_get(notes, i)));
    print_note(workload, json_string_value(json_object_get(workload, "overtaking")));
}

static void print_part_tables(const json_t *part, const char *same_within) {
    terminal_table(json_object_get(part, "standings"), ALL_ROWS);
    const json_t *overview = json_object_get(part, "overview");
    if (overview != NULL && json_is_true(json_object_get(part, "has_few_cases"))) {
        terminal_table(overview, ALL_ROWS);
        g_autofree char *key =
            g_strdup_printf("%s's %s, then speed-ups over it: ≈ is the same within %s, "
                            "? is unclear.",
                            field_text(part, "baseline"), field_text(part, "time_of"), same_within);
        terminal_paragraph(key);
    }
    if (json_object_get(part, "scope") != NULL)
        terminal_paragraph(field_text(part, "scope"));
}

static void print_tables(const json_t *view) {
    const json_t *brief = json_object_get(view, "brief"), *parts = json_object_get(view, "parts");
    terminal_table(brief, ALL_ROWS);
    for (size_t i = 0; brief == NULL && i < json_array_size(parts); i++) {
        if (json_array_size(parts) > 1)
            terminal_heading(field_text(json_array_get(parts, i), "kind"));
        print_part_tables(json_array_get(parts, i), field_text(view, "same_within"));
    }
}

static void print_topic(const char *topic, const json_t *view, const char *key) {
    if (*field_text(view, key) != '\0')
        terminal_item(topic, "bold", TOPIC_MARGIN, field_text(view, key));
}

static void print_answers(const json_t *part, bool has_heading) {
    if (has_heading)
        terminal_item(field_text(part, "kind"), "bold", 0, "");
    const json_t *answers = json_object_get(part, "answers");
    for (size_t i = 0; i < json_array_size(answers); i++)
        print_topic(field_text(json_array_get(answers, i), "topic"), json_array_get(answers, i),
                    "sentence");
    print_topic("Which to use", part, "advice_sentence");
    if (has_heading)
        putchar('\n');
}

void console_print_summary(const json_t *view) {
    const json_t *parts = json_object_get(view, "parts"), *alerts = json_object_get(view, "alerts");
    for (size_t i = 0; i < json_array_size(parts); i++)
        print_answers(json_array_get(parts, i), json_array_size(parts) > 1);
    for (size_t i = 0; i < json_array_size(alerts); i++)
        terminal_item("Beware", "failed", TOPIC_MARGIN,
                      json_string_value(json_array_get(alerts, i)));
    if (json_object_get(view, "failed") != NULL)
        terminal_item("Failures", "failed", TOPIC_MARGIN, field_text(view, "failed"));
    const json_t *findings = json_object_get(view, "findings");
    print_topic("Claims", findings, "tally");
    print_topic("Measured on", view, "machine_line");
    print_tables(view);
    terminal_table(json_object_get(findings, "finding_table"), ALL_ROWS);
    const json_t *workloads = json_object_get(view, "workloads");
    for (size_t i = 0; i < json_array_size(workloads); i++)
        print_notes(json_array_get(workloads, i));
    print_cell_list(json_object_get(view, "remarks"), "same");
    print_cell_list(json_object_get(view, "failures"), "failed");
    terminal_warnings(json_object_get(view, "warnings"));
}
