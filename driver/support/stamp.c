#include "driver/support/stamp.h"

#include "driver/support/files.h"

#include <stdint.h>
#include <sys/stat.h>

enum { LARGEST_READ_BYTES = 16 << 20 };

static char *hash_names(const char *directory) {
    g_autoptr(GPtrArray) names = file_names_in(directory);
    g_autofree char *joined = names->len ? g_strjoinv("/", (char **)names->pdata) : g_strdup("");
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, joined, -1);
}

char *stamp_of(const char *path, bool listed) {
    struct stat status;
    if (stat(path, &status) != 0)
        return g_strdup(STAMP_MISSING);
    if (!S_ISREG(status.st_mode))
        return listed && S_ISDIR(status.st_mode) ? hash_names(path) : g_strdup("present");
    return g_strdup_printf("%jd:%jd.%ld:%jd.%ld", (intmax_t)status.st_size,
                           (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                           (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

static char *hash_contents(const char *path) {
    g_autofree char *bytes = NULL;
    gsize length;
    return g_file_get_contents(path, &bytes, &length, NULL)
               ? g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, length)
               : g_strdup("unreadable");
}

char *stamp_digest(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return stamp_of(path, true);
    if (status.st_size > LARGEST_READ_BYTES)
        return g_strdup_printf("%jd:%jd.%ld", (intmax_t)status.st_size,
                               (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);

    /* Every build reads the same tools and headers. */
    static GHashTable *known;
    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *stamp = stamp_of(path, false);
    g_autofree char *key =
        g_strdup_printf("%ju %ju %s", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino, stamp);
    if (!g_hash_table_contains(known, key))
        g_hash_table_insert(known, g_strdup(key), hash_contents(path));
    return g_strdup(g_hash_table_lookup(known, key));
}
