#include "driver/build/manifest.h"

#include "driver/support/files.h"
#include "driver/support/stamp.h"

#include <glib/gstdio.h>

/* The words of a line. */
enum { HOW, STAMP, PATH, WORD_COUNT };

bool manifest_save(const char *path, const Observation *observation, GError **error) {
    if (!observation->complete) {
        g_unlink(path);
        return true;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < observation->inputs->len; i++) {
        const Input *input = observation->inputs->pdata[i];
        g_autofree char *escaped = g_uri_escape_string(input->path, "/+", false);
        const char *how = input->listed ? "listed" : input->opened ? "opened" : "sought";
        g_string_append_printf(text, "%s %s %s\n", how, input->stamp, escaped);
    }
    return file_write(path, NULL, text->str, error);
}

static void free_words(void *words) {
    g_strfreev(words);
}

/* Each line's words, with the path unescaped. NULL if the file is missing or damaged. */
static GPtrArray *load(const char *path) {
    g_autofree char *text = file_text(path, NULL);
    if (!text || !*text)
        return NULL;
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(free_words);
    g_auto(GStrv) lines = g_strsplit_set(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        GStrv words = g_strsplit(*line, " ", WORD_COUNT);
        g_ptr_array_add(entries, words);
        if (g_strv_length(words) != WORD_COUNT)
            return NULL;
        g_autofree char *escaped = words[PATH];
        words[PATH] = g_uri_unescape_string(escaped, NULL);
        if (!words[PATH])
            return NULL;
    }
    return g_steal_pointer(&entries);
}

bool manifest_holds(const char *path) {
    g_autoptr(GPtrArray) entries = load(path);
    for (guint i = 0; entries && i < entries->len; i++) {
        char **words = entries->pdata[i];
        g_autofree char *now = stamp_of(words[PATH], g_str_equal(words[HOW], "listed"));
        if (!g_str_equal(now, words[STAMP]))
            return false;
    }
    return entries != NULL;
}

void manifest_add_digests(const char *path, GHashTable *digests) {
    g_autoptr(GPtrArray) entries = load(path);
    for (guint i = 0; entries && i < entries->len; i++) {
        char **words = entries->pdata[i];
        if (g_str_equal(words[HOW], "opened") && g_file_test(words[PATH], G_FILE_TEST_IS_REGULAR))
            g_hash_table_add(digests, stamp_digest(words[PATH]));
    }
}
