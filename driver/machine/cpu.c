#include "driver/machine/cpu.h"

#include "driver/support/child.h"
#include "driver/support/files.h"
#include "driver/support/ini.h"
#include "driver/support/strings.h"

#include <string.h>
#include <unistd.h>

/* The distinct values of the keys that match `pattern`: a CPU with two kinds of core has two. */
static char *values_of(const GArray *entries, const char *pattern) {
    g_autoptr(GRegex) wanted = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GPtrArray) values = strings_new();
    for (guint i = 0; entries && i < entries->len; i++) {
        const IniEntry *entry = &g_array_index(entries, IniEntry, i);
        if (g_regex_match(wanted, entry->key, 0, NULL) && !g_str_equal(entry->value, "-") &&
            !strings_contain(values, entry->value))
            strings_add(values, entry->value);
    }
    return values->len ? g_strjoinv(" + ", (char **)values->pdata) : NULL;
}

/* "L1d 32 KiB, L2 1 MiB", or "model 2, stepping 1". */
static char *labelled_values(const GArray *entries, const char *const *labels) {
    g_autoptr(GPtrArray) parts = strings_new();
    for (; *labels; labels++) {
        g_autofree char *pattern = g_strdup_printf("(?i)^(cpu )?%s( cache)?$", *labels);
        g_autofree char *value = values_of(entries, pattern);
        if (value)
            strings_addf(parts, "%s %s", *labels, value);
    }
    return parts->len ? g_strjoinv(", ", (char **)parts->pdata) : NULL;
}

/* Takes `text`. */
static void set_text(json_t *machine, const char *key, char *text, const char *otherwise) {
    field_set(machine, key, text ? text : otherwise);
    g_free(text);
}

void cpu_describe_lscpu(const char *text, json_t *machine) {
    g_autoptr(GArray) entries = ini_parse_text(text, "lscpu", NULL);
    g_autofree char *vendor = values_of(entries, "^vendor id$");
    set_text(machine, "cpu", values_of(entries, "^model name$"), vendor ? vendor : "unknown CPU");
    set_text(machine, "cpu_vendor", g_strdup(vendor), "unknown");
    set_text(machine, "cpu_model",
             labelled_values(entries, (const char *[]){"family", "model", "stepping", NULL}),
             "unknown");
    set_text(machine, "architecture", values_of(entries, "^architecture$"), "unknown");
    set_text(machine, "caches",
             labelled_values(entries, (const char *[]){"L1d", "L1i", "L2", "L3", NULL}), "unknown");
    set_text(machine, "virtualisation", values_of(entries, "^hypervisor vendor$"), "none detected");
    g_autofree char *threads = values_of(entries, "^thread\\(s\\) per core$");
    json_object_set_new(machine, "smt", json_boolean(threads && !g_str_equal(threads, "1")));

    g_autofree char *flags = values_of(entries, "^flags$");
    g_auto(GStrv) words = g_strsplit(flags ? flags : "", " ", -1);
    json_t *features = json_array();
    for (char **word = words; *word && !g_str_equal(*word, "+"); word++)
        json_array_append_new(features, json_string(*word));
    json_object_set_new(machine, "features", features);
}

static char *cpu_file(const char *root, size_t cpu, const char *name) {
    g_autofree char *path = g_strdup_printf("sys/devices/system/cpu/cpu%zu/%s", cpu, name);
    return file_text(root, path);
}

static const char *boost_state(const char *root) {
    g_autofree char *boost = file_text(root, "sys/devices/system/cpu/cpufreq/boost");
    g_autofree char *no_turbo = file_text(root, "sys/devices/system/cpu/intel_pstate/no_turbo");
    if (!boost && !no_turbo)
        return "unknown";
    return g_strcmp0(boost, "1") == 0 || g_strcmp0(no_turbo, "0") == 0 ? "on" : "off";
}

void cpu_describe(const char *root, json_t *machine) {
    g_autofree char *lscpu = child_output((const char *[]){"lscpu", NULL});
    cpu_describe_lscpu(lscpu ? lscpu : "", machine);

    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    int kinds = cpu_keep_fastest_kind(root, &cpus);
    size_t first = 0;
    while (!CPU_ISSET(first, &cpus))
        first++;
    json_object_set_new(machine, "cpus_online", json_integer(sysconf(_SC_NPROCESSORS_ONLN)));
    json_object_set_new(machine, "cpus_available", json_integer(CPU_COUNT(&cpus)));
    double quota = cpu_quota(root);
    json_object_set_new(machine, "cpu_quota", quota > 0 ? json_real(quota) : json_string("none"));
    json_object_set_new(machine, "core_kinds", json_integer(kinds));
    set_text(machine, "governor", cpu_file(root, first, "cpufreq/scaling_governor"), "unknown");
    field_set(machine, "boost", boost_state(root));
}

char *cpu_identity(void) {
    g_autofree char *text = file_text("/proc", "cpuinfo");
    g_autoptr(GArray) entries = ini_parse_text(text ? text : "", "/proc/cpuinfo", NULL);
    g_autofree char *traits =
        values_of(entries, "^(model|model name|cpu family|flags|features|cpu part|isa)$");
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, traits ? traits : "", -1);
}

/* Whether a list such as "0-3,8" holds `cpu`. */
static bool list_holds(char *list, size_t cpu) {
    for (char *next = list; g_ascii_isdigit(*next); next += *next == ',') {
        guint64 low = g_ascii_strtoull(next, &next, 10);
        guint64 high = *next == '-' ? g_ascii_strtoull(next + 1, &next, 10) : low;
        if (low <= cpu && cpu <= high)
            return true;
    }
    return false;
}

typedef struct {
    guint64 design;   /* Arm's implementer and part number, or 0 */
    guint64 capacity; /* higher for a faster core */
} Core;

static guint64 cpu_number(const char *root, size_t cpu, const char *name) {
    g_autofree char *text = cpu_file(root, cpu, name);
    return text ? g_ascii_strtoull(text, NULL, 0) : 0;
}

/* Intel lists its slower cores by kind; Arm gives each core a capacity. */
static Core read_core(const char *root, size_t cpu) {
    const guint64 design_bits = 0xff00fff0; /* the rest is the revision */
    g_autofree char *efficient = file_text(root, "sys/devices/cpu_atom/cpus");
    g_autofree char *low_power = file_text(root, "sys/devices/cpu_lowpower/cpus");
    if (low_power && list_holds(low_power, cpu))
        return (Core){0, 1};
    if (efficient)
        return (Core){0, list_holds(efficient, cpu) ? 2 : 4};
    const guint64 capacity = cpu_number(root, cpu, "cpu_capacity");
    return (Core){cpu_number(root, cpu, "regs/identification/midr_el1") & design_bits,
                  capacity ? capacity : 1024};
}

/* Capacity follows each core's top clock, which differs a little between identical cores. A design
 * that is clocked much lower in one cluster is another kind there. */
static bool is_same_kind(Core fastest, Core other) {
    const guint64 least_percent = fastest.design ? 80 : 90;
    return other.design == fastest.design &&
           other.capacity * 100 >= fastest.capacity * least_percent;
}

/* Moves the fastest kind out of `left`, which is not empty. Big cores tend to be numbered last. */
static cpu_set_t take_fastest_kind(const Core *cores, cpu_set_t *left) {
    Core fastest = {0, 0};
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, left) && cores[cpu].capacity >= fastest.capacity)
            fastest = cores[cpu];
    cpu_set_t kind;
    CPU_ZERO(&kind);
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, left) && is_same_kind(fastest, cores[cpu]))
            CPU_SET(cpu, &kind);
    CPU_XOR(left, left, &kind);
    return kind;
}

int cpu_keep_fastest_kind(const char *root, cpu_set_t *cpus) {
    g_autofree Core *cores = g_new0(Core, CPU_SETSIZE);
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++)
        if (CPU_ISSET(cpu, cpus))
            cores[cpu] = read_core(root, cpu);
    cpu_set_t left = *cpus;
    *cpus = take_fastest_kind(cores, &left);
    int kinds = 1;
    for (; CPU_COUNT(&left) > 0; kinds++)
        take_fastest_kind(cores, &left);
    return kinds;
}
