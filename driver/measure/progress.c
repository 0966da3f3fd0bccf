#include "driver/measure/progress.h"

#include "driver/support/child.h"

#include <stdio.h>
#include <unistd.h>

enum { NAME_COLUMNS = 48 };

struct Progress {
    bool on_terminal;
    int cell_count, cells_done;
    int64_t start_ns, last_finish_ns;
    GHashTable *said; /* so that a build's fault is told once, not for each size */
};

Progress *progress_new(int cell_count) {
    Progress *progress = g_new(Progress, 1);
    *progress =
        (Progress){.on_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
                   .cell_count = cell_count,
                   .start_ns = monotonic_ns(),
                   .said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return progress;
}

static void clear_line(const Progress *progress) {
    if (progress->on_terminal)
        fputs("\r\033[K", stderr);
}

void progress_free(Progress *progress) {
    clear_line(progress);
    g_hash_table_unref(progress->said);
    g_free(progress);
}

static void print_state(const Progress *progress, const char *name) {
    fprintf(stderr, "[%d/%d] %s", progress->cells_done, progress->cell_count, name);
    if (progress->cells_done == 0 || progress->cells_done == progress->cell_count)
        return;
    int64_t cell_ns = (progress->last_finish_ns - progress->start_ns) / progress->cells_done;
    int64_t left_ns = cell_ns * progress->cell_count - (monotonic_ns() - progress->start_ns);
    int left_s = (int)(MAX(left_ns, 0) / 1000000000) + 1;
    fprintf(stderr, ", about %d:%02d left", left_s / 60, left_s % 60);
}

void progress_show(const Progress *progress, const Group *group, const Cell *cell) {
    if (!progress->on_terminal)
        return;
    g_autofree char *name = group_name(group);
    g_autofree char *whole = g_strjoin(" ", name, cell->variant, NULL);
    g_autofree char *fitted =
        g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), NAME_COLUMNS));
    clear_line(progress);
    print_state(progress, fitted);
}

static void explain(Progress *progress, const char *name, const Group *group, const Cell *cell) {
    bool of_build = cell->status == CELL_BUILD_FAILED || cell->status == CELL_SKIPPED;
    const char *scope = of_build ? group->workload->name : name;
    /* Variants that do no work differ only in their figures, and the summary counts them. */
    const char *variant = cell->status == CELL_NO_WORK ? NULL : cell->variant;
    if (!g_hash_table_add(progress->said, g_strjoin("\n", scope, variant, cell->message, NULL)))
        return;
    fprintf(stderr, "%s %s: %s: %s\n", name, cell->variant,
            cell->status == CELL_OK ? "warning" : cell_status_name(cell->status), cell->message);
    g_autofree char *command = cell_command(group, cell);
    if (cell->status != CELL_SKIPPED)
        fprintf(stderr, "    to reproduce: %s\n", command);
}

void progress_finish(Progress *progress, const Group *group) {
    progress->cells_done += (int)group->cells->len;
    progress->last_finish_ns = monotonic_ns();
    clear_line(progress);
    g_autofree char *name = group_name(group);
    if (!progress->on_terminal) {
        print_state(progress, name);
        fputc('\n', stderr);
    }
    for (guint i = 0; i < group->cells->len; i++)
        if (((const Cell *)group->cells->pdata[i])->message)
            explain(progress, name, group, group->cells->pdata[i]);
}
