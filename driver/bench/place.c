#include "driver/bench/place.h"

#include "driver/support/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

bool place_check_name(const char *name, GError **error) {
    bool valid = !strchr(name, '/') && g_utf8_validate(name, -1, NULL) &&
                 !g_strv_contains((const char *[]){"", ".", "..", "latest", NULL}, name);
    return valid || fail(error, STATUS_USAGE,
                         "\"%s\" cannot name a run: --name takes a plain file name other than "
                         "\"latest\", and --out the directory",
                         name);
}

static Place *place_new(const char *out, const char *name) {
    const char *prefix = g_str_equal(out, ".") ? "" : out;
    Place *place = g_new(Place, 1);
    *place = (Place){g_strdup(name), g_build_filename(prefix, "results", name, NULL),
                     g_build_filename(prefix, "plots", name, NULL), -1};
    return place;
}

void place_free(Place *place) {
    if (place->lock >= 0)
        close(place->lock);
    g_free(place->name);
    g_free(place->results);
    g_free(place->plots);
    g_free(place);
}

static bool lock(Place *place, GError **error) {
    place->lock = open(place->results, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (place->lock < 0)
        return fail(error, STATUS_USAGE, "%s: there is no run to resume: %s", place->results,
                    g_strerror(errno));
    return flock(place->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           fail(error, STATUS_USAGE, "%s: another aotjit is writing this run", place->results);
}

/* "AMD Ryzen 7 5800X 8-Core Processor" gives "amd-ryzen-7-5800x-20250131-093000". */
static char *default_name(const char *cpu) {
    g_autofree char *lower = g_ascii_strdown(cpu, -1);
    g_auto(GStrv) words =
        g_regex_split_simple("\\((?:r|tm)\\)|@.*|\\d+-core|cpu|processor|[^a-z0-9]", lower, 0, 0);
    g_autoptr(GString) name = g_string_new(NULL);
    for (char **word = words; *word && name->len < 40; word++)
        if (**word)
            g_string_append_printf(name, "%s-", *word);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%Y%m%d-%H%M%S");
    return g_strconcat(name->str, time, NULL);
}

/* 0, or why the directory could not be made; EEXIST when the name is in use. */
static int make_directory(const Place *place) {
    g_autofree char *parent = g_path_get_dirname(place->results);
    if (g_file_test(place->plots, G_FILE_TEST_EXISTS))
        return EEXIST;
    if (g_mkdir_with_parents(parent, 0777) != 0)
        return errno == EEXIST ? ENOTDIR : errno;
    return g_mkdir(place->results, 0777) == 0 ? 0 : errno;
}

Place *place_create(const char *out, const char *name, const char *cpu, GError **error) {
    g_autofree char *stem = name ? g_strdup(name) : default_name(cpu);
    for (int attempt = 1;; attempt++) {
        g_autofree char *candidate =
            attempt == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, attempt);
        g_autoptr(Place) place = place_new(out, candidate);
        int cause = make_directory(place);
        if (cause == 0)
            return lock(place, error) ? g_steal_pointer(&place) : NULL;
        if (cause != EEXIST) {
            g_set_error(error, AOTJIT_ERROR, STATUS_FAILED, "%s: %s", place->results,
                        g_strerror(cause));
            return NULL;
        }
        if (name) {
            g_set_error(error, AOTJIT_ERROR, STATUS_USAGE,
                        "%s: a run of this name exists already; choose another --name, or continue "
                        "it with --resume",
                        place->results);
            return NULL;
        }
    }
}

Place *place_reopen(const char *out, const char *name, GError **error) {
    g_autofree char *link = g_build_filename(out, "results", "latest", NULL);
    g_autofree char *latest = g_file_read_link(link, NULL);
    g_autoptr(Place) place = place_new(out, name ? name : latest ? latest : "latest");
    return lock(place, error) ? g_steal_pointer(&place) : NULL;
}
