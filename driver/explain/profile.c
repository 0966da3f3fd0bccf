#include "driver/explain/profile.h"

#include "driver/analyse/phase.h"
#include "driver/explain/binutils.h"
#include "driver/explain/counters.h"
#include "driver/explain/generated.h"
#include "driver/measure/harness.h"
#include "driver/measure/job.h"
#include "driver/support/files.h"
#include "driver/support/strings.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The kernel's tick, of 1 to 10 ms, decides how often there is a sample. */
static const double STEADY_S = 0.7, PATIENCE_S = 2;
enum { ENOUGH_SAMPLES = 150 };

#define SAMPLER "sampler.so"

typedef struct {
    int64_t from_ns, until_ns;
} Window;

typedef struct {
    Profile *profile;
    const char *directory;
    GHashTable
        *functions; /* a binary, or for generated code a process's id -> GPtrArray of Routine */
} Reader;

static Window run_kernel(Trial *trial) {
    g_autoptr(Launched) launched = harness_launch_timed(trial, 0, STEADY_S, 0, 0);
    child_await(launched->child, -1);
    g_autoptr(Process) process = harness_judge(trial, launched);
    if (!process)
        return (Window){0};
    const GArray *batches = process->main.batches;
    const double start_ns = (double)g_array_index(batches, Batch, 0).start_at_ns;
    const double end_ns = batch_end_at_ns(&g_array_index(batches, Batch, batches->len - 1));
    /* On a busy machine the peak may seem to come at the very end. */
    const double warm_ns = fmin(phase_peak(&process->main).peak_at_ns, (start_ns + end_ns) / 2);
    return (Window){launched->child->launched_ns + (int64_t)warm_ns,
                    launched->child->launched_ns + (int64_t)end_ns};
}

static Window run_once(Trial *trial, const char *directory) {
    workspace_remove(directory);
    g_mkdir_with_parents(directory, 0700);
    if (!workload_is_program(trial->program->workload))
        return run_kernel(trial);
    g_autoptr(Process) process G_GNUC_UNUSED = job_run(trial, 0);
    return (Window){0, G_MAXINT64};
}

static const GPtrArray *functions_of(const Reader *reader, const char *binary, const char *pid) {
    const char *key = binary ? binary : pid;
    if (!g_hash_table_contains(reader->functions, key))
        g_hash_table_insert(reader->functions, g_strdup(key),
                            binary ? binutils_functions(binary)
                                   : generated_read(reader->directory, (int)strtol(pid, NULL, 10),
                                                    reader->profile->source));
    return g_hash_table_lookup(reader->functions, key);
}

/* Each process has its generated code at another address. */
static gboolean is_same_code(const void *left, const void *right) {
    const Routine *a = left, *b = right;
    return a->bytes == b->bytes && g_str_equal(a->name, b->name) &&
           g_strcmp0(a->binary, b->binary) == 0 && (!a->binary || a->address == b->address);
}

static void count_sample(Profile *profile, const Routine *found, uint64_t address) {
    guint index = profile->routines->len;
    if (!g_ptr_array_find_with_equal_func(profile->routines, found, is_same_code, &index)) {
        Routine *copy = routine_new(found->name, found->binary, found->address, found->bytes);
        copy->code = found->code ? g_bytes_ref(found->code) : NULL;
        g_array_append_vals(copy->lines, found->lines->data, found->lines->len);
        g_ptr_array_add(profile->routines, copy);
    }
    const uint64_t offset = address - found->address;
    g_array_append_val(((Routine *)profile->routines->pdata[index])->samples, offset);
    profile->samples++;
}

static void add_sample(const Reader *reader, const char *binary, const char *pid,
                       uint64_t address) {
    const GPtrArray *functions = functions_of(reader, binary, pid);
    for (guint i = functions->len; i-- > 0;) {
        const Routine *function = functions->pdata[i];
        if (!routine_contains(function, address))
            continue;
        if (!g_str_equal(function->name, "workload_reset")) /* which is not timed */
            count_sample(reader->profile, function, address);
        return;
    }
    Routine *rest = routine_new("", binary, 0, 0);
    count_sample(reader->profile, rest, address);
    routine_free(rest);
}

static void read_samples(const Reader *reader, Window window) {
    g_autofree char *text = file_text(reader->directory, "samples");
    g_auto(GStrv) lines = g_strsplit_set(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        enum { PID, TIME, ADDRESS, BINARY, WORDS };
        g_auto(GStrv) words = g_strsplit(*line, " ", WORDS);
        if (g_strv_length(words) != WORDS)
            continue;
        const int64_t time_ns = g_ascii_strtoll(words[TIME], NULL, 10);
        if (time_ns >= window.from_ns && time_ns <= window.until_ns)
            add_sample(reader, g_str_equal(words[BINARY], "-") ? NULL : words[BINARY], words[PID],
                       g_ascii_strtoull(words[ADDRESS], NULL, 16));
    }
}

/* All of them, of which a Process keeps only the first. */
static void read_events(json_t *events, const char *directory) {
    g_autofree char *text = file_text(directory, "events");
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_auto(GStrv) lines = g_strsplit_set(valid, "\n", -1);
    for (char **line = lines; *line; line++)
        json_array_append_new(events, json_loads(*line, 0, NULL));
}

static void add_counts(json_t *totals, json_t *counts) {
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(counts, name, count) {
        json_object_set_new(totals, name,
                            json_is_number(count)
                                ? json_real(field_number(totals, name) + json_number_value(count))
                                : json_incref(count));
    }
}

static void sample_processes(Trial *trial, const Reader *reader) {
    Profile *profile = reader->profile;
    if (trial_empty_cache(trial))
        run_once(trial, reader->directory);
    const int64_t start_ns = monotonic_ns();
    while (trial_is_alive(trial) && profile->samples < ENOUGH_SAMPLES &&
           (double)(monotonic_ns() - start_ns) < PATIENCE_S * 1e9) {
        Counters *counters = counters_start();
        const Window window = run_once(trial, reader->directory);
        g_autoptr(json_t) counts = counters_finish(counters);
        add_counts(profile->counts, counts);
        read_samples(reader, window);
        if (profile->processes++ == 0) {
            read_events(profile->events, reader->directory);
            profile->shift_ns = window.until_ns;
        }
    }
}

static int open_sampler(Trial *trial) {
    const Workspace *workspace = trial->program->workspace;
    g_autoptr(GPtrArray) goal = strings_new();
    strings_add(goal, SAMPLER);
    g_autoptr(Child) make = workspace_make(workspace, NULL, goal, NULL, 0);
    g_autofree char *path = g_build_filename(workspace->path, SAMPLER, NULL);
    return trial_judge_end(trial, make, "the sampler's build") ? open(path, O_RDONLY | O_CLOEXEC)
                                                               : -1;
}

static int hottest_first(const void *a, const void *b) {
    return (int)(*(Routine *const *)b)->samples->len - (int)(*(Routine *const *)a)->samples->len;
}

static void sample(Trial *trial, Profile *profile, int sampler) {
    const char *workspace = trial->program->workspace->path, *preloaded = g_getenv("LD_PRELOAD");
    g_autofree char *directory = g_build_filename(workspace, "sampled", NULL);
    g_autofree char *options = g_strdup_printf("events=%s/events,jitdump=%s", directory, directory);
    g_autoptr(GPtrArray) assignments = strings_new();
    /* By its descriptor, since LD_PRELOAD cannot hold a path with a space or a colon. */
    strings_addf(assignments, "LD_PRELOAD=%s /proc/%d/fd/%d", preloaded ? preloaded : "", getpid(),
                 sampler);
    strings_addf(assignments, "AOTJIT_SAMPLES=%s/samples", directory);
    strings_addf(assignments, "AOTJIT_SAMPLED=%s/", workspace);
    trial->more_assignments = strings_view(assignments);
    trial->more_options = trial_is_in_vm(trial) ? options : NULL;
    g_autoptr(GHashTable) functions =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    sample_processes(trial, &(Reader){profile, directory, functions});
    trial->more_assignments = NULL;
    trial->more_options = NULL;
    workspace_remove(directory);
    g_ptr_array_sort(profile->routines, hottest_first);
}

Profile *profile_take(Trial *trial) {
    Profile *profile = g_new(Profile, 1);
    *profile = (Profile){.program = trial->program,
                         .source = source_open(trial->program),
                         .routines = g_ptr_array_new_with_free_func((GDestroyNotify)routine_free),
                         .counts = json_object(),
                         .events = json_array()};
    const int sampler = trial_is_alive(trial) ? open_sampler(trial) : -1;
    if (sampler >= 0) {
        sample(trial, profile, sampler);
        close(sampler);
    }
    return profile;
}

void profile_free(Profile *profile) {
    source_free(profile->source);
    g_ptr_array_unref(profile->routines);
    json_decref(profile->counts);
    json_decref(profile->events);
    g_free(profile);
}

double profile_share_of_generated(const Profile *profile, const char *function) {
    guint samples = 0;
    for (guint i = 0; i < profile->routines->len; i++) {
        const Routine *routine = profile->routines->pdata[i];
        if (routine->code && g_str_equal(routine->name, function))
            samples += routine->samples->len;
    }
    return (double)samples / MAX(profile->samples, 1);
}
