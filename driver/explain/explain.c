#include "driver/explain/explain.h"

#include "driver/analyse/explanation.h"
#include "driver/build/builder.h"
#include "driver/explain/guesses.h"
#include "driver/explain/hot_lines.h"
#include "driver/explain/hot_loop.h"
#include "driver/explain/remedy.h"

/* How many things are switched off, each in a variant of its own. A whole program's runs are long.
 */
enum { KERNEL_GUESSES = 6, KERNEL_PASSES = 4, PROGRAM_GUESSES = 3, PROGRAM_PASSES = 1 };

typedef struct {
    const Case *subject;
    json_t *result;
    GPtrArray
        *programs; /* Program: those that ran, and then the VM's with something switched off */
    GPtrArray *profiles; /* Profile, like the first of those */
    GPtrArray *altered_variants, *altered_programs;
} Study;

static json_t *describe_failure(const Cell *cell) {
    return json_pack("{ss ss ss*}", "name", cell->variant, "failure",
                     cell_status_name(cell->status), "message", cell->message);
}

static void take_profiles(const Study *study, const GPtrArray *programs) {
    const Case *subject = study->subject;
    g_autoptr(Group) group = group_new(subject->record, subject->kernel, subject->size);
    for (guint i = 0; i < programs->len; i++) {
        Trial trial = trial_begin(programs->pdata[i], group, subject->timeout_s);
        trial_start_server(&trial);
        Profile *profile = profile_take(&trial);
        trial_stop_server(&trial);
        if (trial_is_alive(&trial)) {
            g_ptr_array_add(study->programs, programs->pdata[i]);
            g_ptr_array_add(study->profiles, profile);
        } else {
            json_array_append_new(json_object_get(study->result, "failures"),
                                  describe_failure(trial.cell));
            profile_free(profile);
        }
    }
}

/* The first variant that guessed, or else the first in our VM; or -1. */
static int find_vm(const GPtrArray *profiles) {
    int first = -1;
    for (guint i = 0; i < profiles->len; i++) {
        const Profile *profile = profiles->pdata[i];
        g_autoptr(json_t) guesses = guesses_made(profile);
        if (json_array_size(guesses) > 0)
            return (int)i;
        if (first < 0 && json_array_size(profile->events) > 0)
            first = (int)i;
    }
    return first;
}

/* Gives the first `most` different "options" of `things` a variant, whose index becomes their
 * "cell". It shares the build of `vm`. */
static void add_altered(const Study *study, const Program *vm, const json_t *things, guint most) {
    g_autoptr(json_t) cells = json_object();
    for (size_t i = 0; i < json_array_size(things); i++) {
        json_t *thing = json_array_get(things, i);
        const char *options = field_text(thing, "options");
        g_autofree char *name = g_strconcat(vm->variant->name, ":", options, NULL);
        const guint known = study->altered_variants->len;
        if (*options && json_object_size(cells) < most &&
            variants_add(study->altered_variants, (const char *[]){name, NULL}, NULL) &&
            study->altered_variants->len > known) {
            Program *altered = g_memdup2(vm, sizeof *vm);
            altered->variant = study->altered_variants->pdata[known];
            json_object_set_new(cells, options, json_integer(study->programs->len));
            g_ptr_array_add(study->altered_programs, altered);
            g_ptr_array_add(study->programs, altered);
        }
        json_object_set(thing, "cell", json_object_get(cells, options));
    }
}

static void add_gains(const json_t *things, const Group *group, guint vm) {
    for (size_t i = 0; i < json_array_size(things); i++) {
        json_t *thing = json_array_get(things, i);
        if (json_object_get(thing, "cell"))
            explanation_set_ratio(thing, "gain",
                                  race_speedup(group, vm, (guint)field_number(thing, "cell")));
        json_object_del(thing, "cell");
    }
}

static void describe_variants(const Study *study, const Group *group) {
    json_t *variants = json_array();
    for (guint i = 0; i < study->profiles->len; i++) {
        const Profile *profile = study->profiles->pdata[i];
        const Cell *cell = group->cells->pdata[i];
        json_t *variant = json_pack("{ss si si sO so*}", "name", cell->variant, "samples",
                                    (int)profile->samples, "processes", profile->processes,
                                    "counts", profile->counts, "loop", hot_loop(profile));
        json_object_set_new(variant, "time_ns", json_real(race_time_ns(group, i)));
        if (i > 0)
            explanation_set_ratio(variant, "speedup", race_speedup(group, i, 0));
        if (cell->status != CELL_OK)
            json_array_append_new(json_object_get(study->result, "failures"),
                                  describe_failure(cell));
        json_array_append_new(variants, variant);
    }
    json_object_set_new(study->result, "variants", variants);
}

/* The source can say nothing of a branch or a target that a profile would not. */
static json_t *gainful_guesses(const json_t *guesses) {
    json_t *gainful = json_array();
    for (size_t i = 0; i < json_array_size(guesses); i++) {
        json_t *guess = json_array_get(guesses, i);
        if (g_strv_contains((const char *[]){"value", "arrays", NULL}, field_text(guess, "kind")) &&
            explanation_ratio(guess, "gain").value > SAME_WITHIN && !field_number(guess, "failed"))
            json_array_append(gainful, guess);
    }
    return gainful;
}

static void measure(const Study *study) {
    const bool is_program = workload_is_program(study->subject->workload);
    const int vm = find_vm(study->profiles);
    const Profile *profile = vm >= 0 ? study->profiles->pdata[vm] : NULL;
    g_autoptr(json_t) guesses = profile ? guesses_made(profile) : NULL;
    g_autoptr(json_t) passes = profile ? guesses_passes(profile) : NULL;
    if (profile) {
        add_altered(study, profile->program, guesses,
                    is_program ? PROGRAM_GUESSES : KERNEL_GUESSES);
        add_altered(study, profile->program, passes, is_program ? PROGRAM_PASSES : KERNEL_PASSES);
    }
    g_autoptr(Group) group = race_run(study->subject, study->programs);
    describe_variants(study, group);
    json_object_set_new(study->result, "lines", hot_lines(study->profiles));
    if (!profile)
        return;
    add_gains(guesses, group, (guint)vm);
    add_gains(passes, group, (guint)vm);
    json_object_update_new(study->result,
                           json_pack("{ss sO sO}", "vm", profile->program->variant->name, "guesses",
                                     guesses, "passes", passes));
}

/* Returns the path for an edited copy, which the caller frees. */
static char *study_variants(const Case *subject, const GPtrArray *variants, json_t *result,
                            GError **error) {
    g_autoptr(Builder) builder = builder_new();
    g_autoptr(GPtrArray) built = g_ptr_array_new();
    for (guint i = 0; i < variants->len; i++) {
        const Program *program =
            builder_request(builder, subject->workload, variants->pdata[i], subject->size, error);
        if (!program)
            return NULL;
        g_ptr_array_add(built, (Program *)program);
    }
    if (!builder_run(builder, subject->timeout_s, error))
        return NULL;
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    g_autoptr(GPtrArray) profiles = g_ptr_array_new_with_free_func((GDestroyNotify)profile_free);
    g_autoptr(GPtrArray) altered_variants = variants_new();
    g_autoptr(GPtrArray) altered_programs = g_ptr_array_new_with_free_func(g_free);
    const Study study = {subject, result, programs, profiles, altered_variants, altered_programs};
    take_profiles(&study, built);
    if (programs->len > 0)
        measure(&study);
    return g_strconcat(((Program *)built->pdata[0])->workspace->path, "-edited", NULL);
}

json_t *explain_case(const Case *subject, const GPtrArray *variants, GError **error) {
    g_autoptr(json_t) result =
        json_pack("{ss ss ss s[]}", "workload", subject->record->name, "kernel", subject->kernel,
                  "size", subject->size, "failures");
    g_autofree char *copy = study_variants(subject, variants, result, error);
    if (!copy)
        return NULL;
    g_autoptr(json_t) gainful = gainful_guesses(json_object_get(result, "guesses"));
    if (json_array_size(gainful) > 0) {
        json_t *remedy = remedy_try(subject, gainful, copy);
        json_object_set_new(result, "remedy", remedy ? remedy : json_object());
    }
    return g_steal_pointer(&result);
}
