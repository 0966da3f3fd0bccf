#include "driver/report/machine.h"

#include "driver/text/table.h"

static void append_value(GString *text, const json_t *value) {
    if (json_is_string(value))
        g_string_append(text, json_string_value(value));
    else if (json_is_number(value))
        g_string_append_printf(text, "%g", json_number_value(value));
    else if (json_is_boolean(value))
        g_string_append(text, json_is_true(value) ? "yes" : "no");
    for (size_t i = 0; i < json_array_size(value); i++)
        append_value(g_string_append(text, i > 0 ? " " : ""), json_array_get(value, i));
}

static void add_fact(json_t *facts, const char *name, const json_t *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_value(text, value);
    if (text->len > 0)
        view_set(facts, name, text->str);
}

/* Flags and workloads' hashes, which are objects, are shown with their variants and workloads. */
json_t *machine_facts(const Run *run) {
    json_t *facts = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(run->machine, key, value) {
        g_autofree char *name = g_strdelimit(g_strdup(key), "_", ' ');
        if (!g_str_equal(key, "warnings") && !g_str_equal(key, "format"))
            add_fact(facts, name, value);
    }
    return facts;
}

char *machine_line(const Run *run) {
    static const struct {
        const char *before;
        const char *fact;
        const char *after;
    } parts[] = {{"", "cpu", ""},
                 {"", "cpus available", " CPUs"},
                 {"gcc ", "gcc", ""},
                 {"LLVM ", "llvm", ""}};
    g_autoptr(json_t) facts = machine_facts(run);
    GString *line = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        const char *text = view_text(facts, parts[i].fact);
        if (*text != '\0')
            g_string_append_printf(line, "%s%s%s · ", parts[i].before, text,
                                   g_str_equal(text, "1") ? " CPU" : parts[i].after);
    }
    g_string_append_printf(line, "%.10s", run->started != NULL ? run->started : "");
    return g_string_free(line, FALSE);
}
