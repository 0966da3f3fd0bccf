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

/* Higher for a faster kind. Intel lists its efficiency cores; Arm gives each core a capacity. */
static guint64 core_rank(const char *root, size_t cpu) {
    g_autofree char *efficient = file_text(root, "sys/devices/cpu_atom/cpus");
    if (efficient)
        return !list_holds(efficient, cpu);
    g_autofree char *capacity = cpu_file(root, cpu, "cpu_capacity");
    return capacity ? g_ascii_strtoull(capacity, NULL, 10) : 0;
}

int cpu_keep_fastest_kind(const char *root, cpu_set_t *cpus) {
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    cpu_set_t fastest;
    CPU_ZERO(&fastest);
    guint64 best = 0;
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (!CPU_ISSET(cpu, cpus))
            continue;
        guint64 rank = core_rank(root, cpu);
        g_hash_table_add(kinds, g_memdup2(&rank, sizeof rank));
        if (rank > best)
            CPU_ZERO(&fastest);
        best = MAX(best, rank);
        if (rank == best)
            CPU_SET(cpu, &fastest);
    }
    *cpus = fastest;
    return (int)g_hash_table_size(kinds);
}

/* "max 100000" and a quota of -1 give 0. */
static double quota_ratio(const char *quota_and_period) {
    char *period;
    double quota = g_ascii_strtod(quota_and_period, &period);
    return quota > 0 ? quota / MAX(g_ascii_strtod(period, NULL), 1) : 0;
}

double cpu_quota(const char *root) {
    g_autofree char *quota_v1 = file_text(root, "sys/fs/cgroup/cpu/cpu.cfs_quota_us");
    g_autofree char *period_v1 = file_text(root, "sys/fs/cgroup/cpu/cpu.cfs_period_us");
    g_autofree char *limit_v1 = g_strjoin(" ", quota_v1, period_v1, NULL);
    double tightest = quota_ratio(limit_v1);

    /* In version 2 a limit on any ancestor binds too. */
    g_autofree char *membership = file_text(root, "proc/self/cgroup");
    char *group = membership ? strstr(membership, "0::/") : NULL;
    for (char *end = group ? group + strcspn(group, "\n") : NULL; end; end = strrchr(group, '/')) {
        *end = '\0';
        g_autofree char *path =
            g_build_filename("sys/fs/cgroup", group + strlen("0::"), "cpu.max", NULL);
        g_autofree char *limit = file_text(root, path);
        double quota = limit ? quota_ratio(limit) : 0;
        if (quota > 0 && (tightest == 0 || quota < tightest))
            tightest = quota;
    }
    return tightest;
}
