#include "driver/report/common/machine.h"

#include "driver/support/fields.h"

#include <string.h>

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
        field_set(facts, name, text->str);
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

/* "gcc (Debian 12.2.0-14) 12.2.0" gives 12.2.0. */
static void append_version(GString *line, const char *tool, const char *description) {
    const char *bracket = strstr(description, ") ");
    const char *version = bracket != NULL ? bracket + 2 : description;
    if (g_ascii_isdigit(*version))
        g_string_append_printf(line, " · %s %.*s", tool, (int)strcspn(version, " "), version);
}

/* Server CPUs, by the family and model numbers that lscpu shows. */
static const struct {
    const char *model;
    const char *design;
} DESIGNS[] = {
    {"family 23, model 1,", "Zen"},
    {"family 23, model 49,", "Zen 2"},
    {"family 25, model 1,", "Zen 3"},
    {"family 25, model 17,", "Zen 4"},
    {"family 26, model 2,", "Zen 5"},
    {"family 6, model 106,", "Ice Lake"},
    {"family 6, model 143,", "Sapphire Rapids"},
    {"family 6, model 207,", "Emerald Rapids"},
};

char *machine_cpu(const Run *run) {
    const char *name = field_text(run->machine, "cpu"),
               *model = field_text(run->machine, "cpu_model");
    const bool has_number = g_regex_match_simple("^[^@]*[0-9]", name, G_REGEX_RAW, 0);
    for (size_t i = 0; !has_number && i < G_N_ELEMENTS(DESIGNS); i++)
        if (g_str_has_prefix(model, DESIGNS[i].model))
            return g_strdup_printf("%s (%s)", name, DESIGNS[i].design);
    return g_strdup(*name != '\0' ? name : "an unknown CPU");
}

char *machine_line(const Run *run) {
    g_autoptr(json_t) facts = machine_facts(run);
    g_autofree char *cpu = machine_cpu(run);
    GString *line = g_string_new(cpu);
    const char *cpus = field_text(facts, "cpus available");
    if (*cpus != '\0')
        g_string_append_printf(line, " · %s CPU%s", cpus, g_str_equal(cpus, "1") ? "" : "s");
    append_version(line, "gcc", field_text(facts, "gcc"));
    append_version(line, "LLVM", field_text(facts, "llvm"));
    if (run->started != NULL)
        g_string_append_printf(line, " · %.10s", run->started);
    return g_string_free(line, FALSE);
}
