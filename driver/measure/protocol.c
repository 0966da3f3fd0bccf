#include "driver/measure/protocol.h"

enum { MAX_NUMBERS = 3 };

typedef struct {
    Process *process;
    ReportShape *shape;
    int64_t launched_ns;
} Reader;

/* Whether `words` is `name` followed by exactly `count` numbers. */
static bool is_line(char **words, const char *name, guint count, guint base, guint64 *numbers) {
    if (!g_str_equal(words[0], name) || g_strv_length(words) != count + 1)
        return false;
    const guint64 largest = base == 16 ? G_MAXUINT64 : G_MAXINT64;
    for (guint i = 0; i < count; i++)
        if (!g_ascii_string_to_unsigned(words[i + 1], base, 0, largest, &numbers[i], NULL))
            return false;
    return true;
}

static bool read_phase_line(const Reader *reader, char **words) {
    Phase *phase = reader->shape->phases == 1 ? &reader->process->main : &reader->process->shifted;
    ChecksumRange *range = &reader->shape->ranges[reader->shape->phases - 1];
    guint64 n[MAX_NUMBERS];
    if (is_line(words, "batch", 3, 10, n)) {
        Batch batch = {(int64_t)n[0] - reader->launched_ns, (int64_t)n[1], (int64_t)n[2]};
        g_array_append_val(phase->batches, batch);
        return batch.start_at_ns >= 0 && batch.calls > 0;
    }
    if (is_line(words, "drift", 2, 16, n)) {
        *range = (ChecksumRange){n[0], n[1]};
        return true;
    }
    if (!is_line(words, "settled", 0, 10, n))
        return false;
    phase->settled = true;
    return true;
}

static bool read_line(const Reader *reader, char **words) {
    Process *process = reader->process;
    ReportShape *shape = reader->shape;
    guint64 n[MAX_NUMBERS];
    if (is_line(words, "checksum", 1, 16, n) && shape->phases < 2) {
        (shape->phases == 0 ? &process->main : &process->shifted)->checksum = n[0];
        shape->ranges[shape->phases++] = (ChecksumRange){n[0], n[0]};
    } else if (is_line(words, "setup", 2, 10, n)) {
        process->setup_at_ns = (int64_t)n[0] - reader->launched_ns;
        process->setup_ns = (int64_t)n[1];
    } else if (is_line(words, "empty", 2, 10, n) && n[1] > 0) {
        process->empty_call_ns = (double)n[0] / (double)n[1];
    } else if (is_line(words, "rss", 1, 10, n)) {
        process->peak_rss_kb = (int64_t)n[0];
    } else {
        return shape->phases > 0 && read_phase_line(reader, words);
    }
    return true;
}

int protocol_read_report(const char *text, int64_t launched_ns, Process *process,
                         ReportShape *shape) {
    *shape = (ReportShape){0};
    const Reader reader = {process, shape, launched_ns};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_auto(GStrv) words = g_strsplit(lines[i], " ", -1);
        if (words[0] && !read_line(&reader, words))
            return i + 1;
    }
    return 0;
}

/* Baseline compiles come by the hundred and cost microseconds, so they are a kind of their own. */
static const char *kind_of(const json_t *event) {
    enum { BASELINE_LEVEL = 3 };
    const char *kind = json_string_value(json_object_get(event, "event"));
    const bool is_baseline = g_strcmp0(kind, "compiled") == 0 &&
                             json_integer_value(json_object_get(event, "level")) == BASELINE_LEVEL;
    return is_baseline ? "baseline" : kind;
}

void protocol_read_events(const char *text, int64_t launched_ns, Process *process) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *valid = g_utf8_make_valid(*line, -1);
        g_autoptr(json_t) fields = json_loads(valid, 0, NULL);
        g_autofree char *kind = g_strdup(kind_of(fields));
        if (!kind)
            continue;
        int64_t at_ns = json_integer_value(json_object_get(fields, "time_ns")) - launched_ns;
        for (const char **key = (const char *[]){"event", "time_ns", "ms", NULL}; *key; key++)
            json_object_del(fields, *key);
        process_add_event(process, kind, at_ns, g_steal_pointer(&fields));
    }
}
