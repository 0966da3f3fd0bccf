#include "driver/bench/resume.h"

#include "driver/bench/data_files.h"
#include "driver/support/error.h"

static const char *const MACHINE_KEYS[] = {
    "cpu",    "cpu_model", "features", "cpus_available", "cpu_quota", "governor", "boost", "smt",
    "kernel", "gcc",       "llvm",     "hyperfine",      "aotjit",    "commit",   NULL};
static const char *const SETTING_KEYS[] = {"quick", "processes", "min_time", "filter",
                                           "shard", "against",   NULL};

static char *shown(const json_t *value) {
    return value ? json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6))
                 : g_strdup("not given");
}

/* Compared as text, since a stored number has been rounded. */
static char *changed_key(const json_t *stored, const json_t *planned, const char *const *keys,
                         const char *owner) {
    for (; *keys; keys++) {
        g_autofree char *before = shown(json_object_get(stored, *keys));
        g_autofree char *now = shown(json_object_get(planned, *keys));
        if (!g_str_equal(before, now))
            return g_strdup_printf("%s \"%s\" has changed from %.80s to %.80s", owner, *keys,
                                   before, now);
    }
    return NULL;
}

static char *changed_source(const Run *stored, const Run *planned) {
    for (guint i = 0; i < planned->workloads->len; i++) {
        const RunWorkload *now = planned->workloads->pdata[i];
        const RunWorkload *before = run_find_workload(stored, now->name);
        if (!before || !g_str_equal(before->hash, now->hash))
            return g_strdup_printf("workload \"%s\" %s", now->name,
                                   before ? "has changed in its sources or flags"
                                          : "was not in it");
        if (g_strcmp0(before->claims, now->claims) != 0)
            return g_strdup_printf("the " CLAIMS_FILE " of workload \"%s\" has changed", now->name);
    }
    for (guint i = 0; i < planned->variants->len; i++) {
        const RunVariant *now = planned->variants->pdata[i];
        const RunVariant *before = run_find_variant(stored, now->name);
        if (!before || !g_str_equal(before->flags, now->flags) ||
            !g_str_equal(before->version, now->version))
            return g_strdup_printf("variant \"%s\" %s", now->name,
                                   before ? "has changed in its flags or version"
                                          : "was not in it");
    }
    return NULL;
}

static char *changed_input(const Run *stored, const Plan *plan) {
    const json_t *before = json_object_get(stored->settings, "build_inputs");
    const json_t *now = json_object_get(plan->run->settings, "build_inputs");
    for (guint i = 0; i < plan->workloads->len; i++) {
        const Workload *workload = plan->workloads->pdata[i];
        g_autofree char *path = data_files_changed(plan->data_files, workload);
        if (path)
            return g_strdup_printf("%s, which workload \"%s\" reads, has changed", path,
                                   workload->name);
        if (!g_str_equal(field_text(before, workload->name), field_text(now, workload->name)))
            return g_strdup_printf("a header, a library or another file that workload \"%s\" is "
                                   "built from or trained on has changed",
                                   workload->name);
    }
    return NULL;
}

bool resume_check(const Run *stored, const Plan *plan, GError **error) {
    const Run *planned = plan->run;
    g_autofree char *change =
        changed_key(stored->machine, planned->machine, MACHINE_KEYS, "the machine's");
    if (!change)
        change = changed_key(stored->settings, planned->settings, SETTING_KEYS, "the option");
    if (!change)
        change = changed_source(stored, planned);
    if (!change && !json_equal(json_object_get(stored->settings, "fingerprint"),
                               json_object_get(planned->settings, "fingerprint")))
        change = g_strdup("its cells, a workload.ini or an included header have changed");
    if (!change)
        change = changed_input(stored, plan);
    return !change || fail(error, STATUS_USAGE,
                           "cannot resume \"%s\": %s; give the run's first command again with "
                           "--resume, or start a new run",
                           stored->name, change);
}
