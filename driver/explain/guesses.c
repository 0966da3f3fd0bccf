#include "driver/explain/guesses.h"

#include <math.h>

/* Code with less of the samples is left out, unless a guess in it failed. */
static const double LEAST_SHARE = 0.01;

/* A large program has hundreds of guessed branches, and each gains little. */
static const double BRANCH_WEIGHT = 0.05;

static bool is_before_shift(const Profile *profile, const json_t *event) {
    return json_integer_value(json_object_get(event, "time_ns")) <= profile->shift_ns;
}

static bool is_kind(const json_t *guess, const char *kind) {
    return g_str_equal(field_text(guess, "kind"), kind);
}

/* 0 for any other event. */
static double share_of_compile(const Profile *profile, const json_t *event) {
    return g_str_equal(field_text(event, "event"), "compiled") && is_before_shift(profile, event)
               ? profile_share_of_generated(profile, field_text(event, "function"))
               : 0;
}

static void increase(json_t *object, const char *key, double amount) {
    json_object_set_new(object, key, json_real(field_number(object, key) + amount));
}

static bool holds(const json_t *array, const json_t *item) {
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_equal(json_array_get(array, i), item))
            return true;
    return false;
}

/* Code is compiled again for OSR and after a failure, perhaps with other values. */
static void add_guess(json_t *by_id, const Profile *profile, const json_t *logged, double share) {
    json_t *guess = json_object_get(by_id, field_text(logged, "guess"));
    if (!guess) {
        guess = json_deep_copy(logged);
        json_object_del(guess, "file");
        json_object_del(guess, "line");
        source_place_describe(source_place(profile->source, field_text(logged, "file"),
                                           (int)field_number(logged, "line")),
                              guess);
        json_object_set_new(by_id, field_text(logged, "guess"), guess);
    }
    json_t *values = json_object_get(guess, "values");
    const json_t *more = json_object_get(logged, "values");
    for (size_t i = 0; i < json_array_size(more); i++)
        if (!holds(values, json_array_get(more, i)))
            json_array_append(values, json_array_get(more, i));
    json_object_set_new(guess, "share", json_real(fmax(field_number(guess, "share"), share)));
}

/* A value goes by itself and not by its site, since the next site would take over. */
static void set_options(json_t *guess) {
    const json_t *values = json_object_get(guess, "values");
    g_autoptr(GString) options = g_string_new(NULL);
    for (size_t i = 0; is_kind(guess, "value") && i < json_array_size(values); i++)
        g_string_append_printf(options, ":no-guess=%s",
                               json_string_value(json_array_get(values, i)));
    if (options->len == 0)
        g_string_printf(options, ":no-guess=%s", field_text(guess, "guess"));
    field_set(guess, "options", options->str + 1);
}

static double weight_of(const json_t *guess) {
    return field_number(guess, "share") * (is_kind(guess, "branch") ? BRANCH_WEIGHT : 1);
}

static int weightiest_first(const void *left, const void *right) {
    const double a = weight_of(*(json_t *const *)left), b = weight_of(*(json_t *const *)right);
    return (a < b) - (a > b);
}

json_t *guesses_made(const Profile *profile) {
    g_autoptr(json_t) by_id = json_object();
    for (size_t e = 0; e < json_array_size(profile->events); e++) {
        const json_t *event = json_array_get(profile->events, e);
        const json_t *logged = json_object_get(event, "speculated");
        for (size_t i = 0; is_before_shift(profile, event) && i < json_array_size(logged); i++)
            add_guess(by_id, profile, json_array_get(logged, i), share_of_compile(profile, event));
        json_t *failed = json_object_get(by_id, field_text(event, "guess"));
        if (failed)
            increase(failed, is_before_shift(profile, event) ? "failed" : "failed_after_shift", 1);
    }
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (void *at = json_object_iter(by_id); at; at = json_object_iter_next(by_id, at)) {
        json_t *guess = json_object_iter_value(at);
        if (field_number(guess, "share") >= LEAST_SHARE || field_number(guess, "failed") > 0)
            g_ptr_array_add(sorted, guess);
    }
    g_ptr_array_sort(sorted, weightiest_first);
    json_t *guesses = json_array();
    for (guint i = 0; i < sorted->len; i++) {
        set_options(sorted->pdata[i]);
        json_array_append(guesses, sorted->pdata[i]);
    }
    return guesses;
}

/* A guess is switched off by itself, and skipping stubs only does as native code does. */
static bool is_worth_timing(const char *pass) {
    return !g_str_has_prefix(pass, "guess-") &&
           !g_strv_contains((const char *[]){"alias-checks", "versions", "skip-stubs", NULL}, pass);
}

json_t *guesses_passes(const Profile *profile) {
    g_autoptr(json_t) latest = json_object(); /* function -> the event of its last compile */
    for (size_t e = 0; e < json_array_size(profile->events); e++) {
        json_t *event = json_array_get(profile->events, e);
        if (share_of_compile(profile, event) >= LEAST_SHARE &&
            json_object_size(json_object_get(event, "passes")) > 0)
            json_object_set(latest, field_text(event, "function"), event);
    }
    g_autoptr(json_t) counts = json_object();
    for (void *at = json_object_iter(latest); at; at = json_object_iter_next(latest, at)) {
        const json_t *event = json_object_iter_value(at), *fired = json_object_get(event, "fired");
        for (size_t i = 0; i < json_array_size(fired); i++) {
            const char *name = json_string_value(json_array_get(fired, i));
            increase(
                counts, name,
                field_number(json_object_get(json_object_get(event, "passes"), name), "count"));
        }
    }
    json_t *passes = json_array();
    for (void *at = json_object_iter(counts); at; at = json_object_iter_next(counts, at)) {
        const char *name = json_object_iter_key(at);
        json_t *pass = json_pack("{ss sO}", "name", name, "count", json_object_iter_value(at));
        if (is_worth_timing(name))
            field_printf(pass, "options", "disable=%s", name);
        json_array_append_new(passes, pass);
    }
    return passes;
}
