#include "driver/report/console.h"

#include "driver/support/fields.h"
#include "driver/text/terminal.h"

#include <glib.h>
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

void console_print_warnings(const json_t *warnings) {
    if (json_array_size(warnings) > 0)
        putchar('\n');
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        const char *warning = json_string_value(json_array_get(warnings, i));
        terminal_item("warning", "warning", STATUS_MARGIN, warning != NULL ? warning : "");
    }
}

static void print_notes(const json_t *workload) {
    const json_t *notes = json_object_get(workload, "notes");
    for (size_t i = 0; i < json_array_size(notes); i++) {
        g_autofree char *text = g_strjoin(": ", field_text(workload, "workload"),
                                          json_string_value(json_array_get(notes, i)), NULL);
        putchar('\n');
        terminal_item("note", "warning", STATUS_MARGIN, text);
    }
}

static void print_tables(const json_t *view) {
    const json_t *brief = json_object_get(view, "brief");
    if (brief != NULL) {
        terminal_table(brief, ALL_ROWS);
        return;
    }
    terminal_table(json_object_get(view, "standings"), ALL_ROWS);
    if (json_object_get(view, "program_standings") != NULL) {
        terminal_paragraph("Those are the kernels. The whole programs, from launch to exit:");
        terminal_table(json_object_get(view, "program_standings"), ALL_ROWS);
    }
    const json_t *overview = json_object_get(view, "short_overview");
    if (overview != NULL) {
        terminal_table(overview, ALL_ROWS);
        g_autofree char *key =
            g_strdup_printf("%s's %s, then speed-ups over it: ≈ is the same within %s, "
                            "? is unclear.",
                            field_text(view, "baseline"), field_text(view, "time_of"),
                            field_text(view, "same_within"));
        terminal_paragraph(key);
    }
    if (json_object_get(view, "scope") != NULL)
        terminal_paragraph(field_text(view, "scope"));
}

void console_print_summary(const json_t *view) {
    const json_t *answers = json_object_get(view, "answers");
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *answer = json_array_get(answers, i);
        terminal_item(field_text(answer, "topic"), "bold", TOPIC_MARGIN,
                      field_text(answer, "sentence"));
    }
    if (json_object_get(view, "failed") != NULL)
        terminal_item("Failures", "failed", TOPIC_MARGIN, field_text(view, "failed"));
    const json_t *findings = json_object_get(view, "findings");
    if (findings != NULL)
        terminal_item("Claims", "bold", TOPIC_MARGIN, field_text(findings, "tally"));
    terminal_item("Measured on", "bold", TOPIC_MARGIN, field_text(view, "machine_line"));
    print_tables(view);
    terminal_table(json_object_get(findings, "finding_table"), ALL_ROWS);
    const json_t *workloads = json_object_get(view, "workloads");
    for (size_t i = 0; i < json_array_size(workloads); i++)
        print_notes(json_array_get(workloads, i));
    print_cell_list(json_object_get(view, "remarks"), "same");
    print_cell_list(json_object_get(view, "failures"), "failed");
    console_print_warnings(json_object_get(view, "warnings"));
}
