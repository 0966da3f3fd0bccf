#include "driver/support/private.h"

#include "driver/support/paths.h"

#include <gio/gio.h>
#include <stdbool.h>
#include <string.h>

static void replace_directory(GString *text, const char *directory, const char *replacement) {
    if (strlen(directory) <= 1)
        return;
    g_autofree char *with_slash = g_build_filename(directory, "/", NULL);
    g_string_replace(text, with_slash, replacement, 0);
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
    g_autofree char *user = g_strconcat("/", g_get_user_name(), NULL);
    replace_directory(scrubbed, builds, "");
    replace_directory(scrubbed, g_get_home_dir(), "~/");
    replace_directory(scrubbed, user, "/USER/");
    g_autofree char *valid = g_utf8_make_valid(scrubbed->str, -1);
    return without_host_name(valid);
}

char *private_location(const char *directory) {
    g_autoptr(GFile) here = g_file_new_for_path(".");
    g_autoptr(GFile) there = g_file_new_for_path(directory);
    if (g_file_equal(here, there))
        return g_strdup(".");
    g_autofree char *relative = g_file_get_relative_path(here, there);
    g_autofree char *scrubbed = private_scrub(directory);
    g_autofree char *name = g_path_get_basename(directory);
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    if (g_file_has_prefix(home, here) && g_file_has_prefix(there, home))
        return g_utf8_make_valid(name, -1);
    g_autofree char *dotted = relative ? g_strconcat("./", relative, NULL) : NULL;
    g_autofree char *dotted_scrubbed = private_scrub(dotted);
    if (relative && g_str_equal(dotted, dotted_scrubbed))
        return g_strdup(relative[0] == '-' ? dotted : relative);
    return g_utf8_make_valid(g_str_equal(scrubbed, directory) ? directory : name, -1);
}
