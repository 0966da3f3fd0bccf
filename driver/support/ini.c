#include "driver/support/ini.h"

#include "driver/support/error.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define LINE_BREAK "\r\n|\r|\n"

/* A comment, a [section] or a key and its value. inih would do, but only Debian's build of it can
 * be told to take long lines and to leave `;` alone. */
#define LINE "^[\\s\\x{feff}]*+(?:[#;].*|\\[([^]]*)\\]\\s*+(?:[#;].*)?|([^=:[]+)[=:]\\s*+(.*))?$"

static bool read_text(const char *path, char **text, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return fail(error, STATUS_USAGE, "%s: %s", path, g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail(error, STATUS_USAGE, "%s: not a regular file", path);
    if (status.st_size > INI_MAX_BYTES)
        return fail(error, STATUS_USAGE, "%s: larger than the limit of 1 MiB", path);
    gsize length;
    if (!g_file_get_contents(path, text, &length, error))
        return false;
    const char *bad;
    if (g_utf8_validate_len(*text, length, &bad))
        return true;
    int line = 1;
    for (const char *c = *text; c < bad; c++)
        line += *c == '\n';
    return fail(error, STATUS_USAGE, "%s:%d: not UTF-8 text; save the file as UTF-8", path, line);
}

char *ini_read_text(const char *path, GError **error) {
    g_autofree char *text = NULL;
    return read_text(path, &text, error) ? g_steal_pointer(&text) : NULL;
}

static void entry_clear(void *data) {
    IniEntry *entry = data;
    g_free(entry->section);
    g_free(entry->key);
    g_free(entry->value);
}

/* Trims Unicode spaces too: text pasted from a web page often has no-break ones. */
static char *trimmed_group(const GMatchInfo *match, int group) {
    char *text = g_match_info_fetch(match, group);
    char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return g_strchug(text);
}

GArray *ini_parse_text(const char *text, const char *file_name, GError **error) {
    g_autoptr(GRegex) pattern = g_regex_new(LINE, G_REGEX_DOTALL, 0, NULL);
    g_auto(GStrv) lines = g_regex_split_simple(LINE_BREAK, text, G_REGEX_RAW, 0);
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(IniEntry));
    g_array_set_clear_func(entries, entry_clear);
    g_autofree char *section = g_strdup("");

    for (int i = 0; lines[i]; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(pattern, lines[i], 0, &match)) {
            g_autofree char *start = g_utf8_make_valid(lines[i], (gssize)strnlen(lines[i], 60));
            g_set_error(error, AOTJIT_ERROR, STATUS_USAGE,
                        "%s:%d: expected \"key = value\" on one line, but found \"%s\"", file_name,
                        i + 1, g_strstrip(start));
            return NULL;
        }
        int last_group = g_match_info_get_match_count(match) - 1;
        if (last_group == 1) {
            g_free(section);
            section = trimmed_group(match, 1);
        } else if (last_group == 3) {
            g_autofree char *key = trimmed_group(match, 2);
            IniEntry entry = {g_strdup(section), g_ascii_strdown(key, -1), trimmed_group(match, 3),
                              i + 1};
            g_array_append_val(entries, entry);
        }
    }
    return g_steal_pointer(&entries);
}

char *ini_strip_comment(char *value) {
    for (char *c = value; *c; c++) {
        if ((*c == '#' || *c == ';') && (c == value || g_ascii_isspace(c[-1]))) {
            *c = '\0';
            break;
        }
    }
    return g_strchomp(value);
}
