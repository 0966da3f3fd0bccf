#include "driver/support/private.h"

#include "driver/support/paths.h"

#include <gio/gio.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* In a claim's steady(kernel/size/variant), the slashes around the size belong to no path. */
#define SKIP_KERNEL "\\w\\s*\\(\\s*[\\w*]+\\s*/(*SKIP)(*FAIL)|"
#define NOT_VARIANT "(?![^/\\s()]*\\s*\\))"

/* Where a path begins, perhaps straight after a flag such as -I. */
#define PATH_START "(?:(?<![\\w.-])|(?<!\\w)-[A-Za-z]+\\K)"
#define NAME_END "(?![\\w-]|\\.\\w)"

static GRegex *compile(const char *before, const char *literal, const char *after) {
    g_autofree char *pattern = g_strconcat(SKIP_KERNEL, before, "\\Q", literal, "\\E", after, NULL);
    return strlen(literal) > 1 ? g_regex_new(pattern, G_REGEX_RAW, 0, NULL) : NULL;
}

/* A home such as /root is also a likely end of other paths. */
static GRegex *compile_home(const char *home) {
    return compile(strrchr(home, '/') == home ? PATH_START : "", home, NAME_END);
}

typedef struct {
    GRegex *pattern; /* NULL when there is nothing to hide */
    const char *replacement;
} Rule;

enum { RULE_COUNT = 3 };

static void *make_rules(void *unused G_GNUC_UNUSED) {
    static Rule rules[RULE_COUNT];
    g_autofree char *home = g_canonicalize_filename(g_get_home_dir(), "/");
    g_autofree char *real = realpath(home, NULL);
    /* One may end in the other, as /var/home/NAME does in /home/NAME. */
    const bool real_first = real && strlen(real) > strlen(home);
    rules[!real_first] = (Rule){real ? compile_home(real) : NULL, "~"};
    rules[real_first] = (Rule){compile_home(home), "~"};
    rules[2] =
        (Rule){compile("/(?:[\\w.-]*[_.-])?\\K", g_get_user_name(), "(?![[:alnum:]])" NOT_VARIANT),
               "$USER"};
    return rules;
}

char *private_abbreviate(const char *text) {
    static GOnce once = G_ONCE_INIT;
    const Rule *rules = g_once(&once, make_rules, NULL);
    char *result = g_strdup(text);
    for (int i = 0; i < RULE_COUNT && result && strchr(result, '/'); i++) {
        if (!rules[i].pattern)
            continue;
        g_autofree char *before = result;
        result =
            g_regex_replace_literal(rules[i].pattern, before, -1, 0, rules[i].replacement, 0, NULL);
    }
    return result;
}

char *private_expand(const char *text) {
    g_autoptr(GString) named = g_string_new(text);
    g_string_replace(named, "$USER", g_get_user_name(), 0);
    g_autofree char *home = g_canonicalize_filename(g_get_home_dir(), "/");
    g_autoptr(GRegex) tilde = g_regex_new("~(?=/)|(?<![^=])~(?![^:])", G_REGEX_RAW, 0, NULL);
    return g_regex_replace_literal(tilde, named->str, -1, 0, home, 0, NULL);
}

json_t *private_abbreviate_json(json_t *json) {
    if (json_is_string(json)) {
        g_autofree char *text = private_abbreviate(json_string_value(json));
        return json_string(text);
    }
    if (json_is_array(json)) {
        json_t *copy = json_array();
        for (size_t i = 0; i < json_array_size(json); i++)
            json_array_append_new(copy, private_abbreviate_json(json_array_get(json, i)));
        return copy;
    }
    if (!json_is_object(json))
        return json_incref(json);
    json_t *copy = json_object();
    for (void *each = json_object_iter(json); each; each = json_object_iter_next(json, each)) {
        g_autofree char *key = private_abbreviate(json_object_iter_key(each));
        json_object_set_new(copy, key, private_abbreviate_json(json_object_iter_value(each)));
    }
    return copy;
}

static char *without_host_name(const char *text) {
    g_autofree char *host = g_regex_escape_string(g_get_host_name(), -1);
    g_autofree char *pattern = g_strdup_printf("(?<![\\w-])%s(?![\\w-])", host);
    g_autoptr(GRegex) word = g_regex_new(pattern, 0, 0, NULL);
    /* A very short name identifies nobody, and is likely to be a word of the text. */
    if (!word || strlen(host) < 4)
        return g_strdup(text);
    return g_regex_replace_literal(word, text, -1, 0, "HOST", 0, NULL);
}

char *private_scrub(const char *text) {
    if (!text)
        return NULL;
    g_autoptr(GString) scrubbed = g_string_new(text);
    g_autofree char *builds = paths_builds();
    g_autofree char *in_builds = g_build_filename(builds, "/", NULL);
    if (strlen(in_builds) > 1)
        g_string_replace(scrubbed, in_builds, "", 0);
    g_autofree char *abbreviated = private_abbreviate(scrubbed->str);
    g_autofree char *valid = g_utf8_make_valid(abbreviated, -1);
    return without_host_name(valid);
}

char *private_location(const char *directory) {
    g_autoptr(GFile) here = g_file_new_for_path(".");
    g_autoptr(GFile) there = g_file_new_for_path(directory);
    if (g_file_equal(here, there))
        return g_strdup(".");
    g_autofree char *relative = g_file_get_relative_path(here, there);
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    const bool through_home = g_file_has_prefix(home, here) &&
                              (g_file_has_prefix(there, home) || g_file_equal(there, home));
    g_autofree char *path =
        relative && !through_home ? g_strconcat("./", relative, NULL) : g_strdup(directory);
    g_autofree char *shown = private_abbreviate(path);
    const bool needs_no_dot = g_str_has_prefix(shown, "./") && shown[2] != '-' && shown[2] != '~';
    return g_utf8_make_valid(needs_no_dot ? shown + 2 : shown, -1);
}
