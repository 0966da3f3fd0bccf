#include "driver/machine/quota.h"

#include "driver/support/files.h"

#include <math.h>
#include <string.h>

/* A version of cgroups. The patterns capture our group in /proc/self/cgroup, and the group at the
 * top of a mount and the mount's place in /proc/self/mountinfo. */
typedef struct {
    const char *membership;
    const char *mount;
    const char *usual_places[4];
    const char *quota_file;
    const char *period_file; /* NULL when the period follows the quota in its file */
} Hierarchy;

#define MOUNT_LINE "^\\S+ \\S+ \\S+ (\\S+) (\\S+) .* - "

static const Hierarchy HIERARCHIES[] = {
    {"^\\d+:(?:[^:\n]*,)?cpu(?:,[^:\n]*)?:(/.*)",
     MOUNT_LINE "cgroup \\S+ (?:\\S*,)?cpu(?:,|$)",
     {"sys/fs/cgroup/cpu", "sys/fs/cgroup/cpu,cpuacct", "sys/fs/cgroup/cpuacct,cpu"},
     "cpu.cfs_quota_us",
     "cpu.cfs_period_us"},
    {"^0::(/.*)", MOUNT_LINE "cgroup2 ", {"sys/fs/cgroup"}, "cpu.max", NULL},
};

/* A quota of "max" or -1 is none. */
static double own_limit(const Hierarchy *hierarchy, const char *folder) {
    g_autofree char *quota = file_text(folder, hierarchy->quota_file);
    g_autofree char *period =
        hierarchy->period_file ? file_text(folder, hierarchy->period_file) : NULL;
    g_autofree char *both = g_strjoin(" ", quota, period, NULL);
    char *rest;
    const double quota_us = g_ascii_strtod(both, &rest), period_us = g_ascii_strtod(rest, NULL);
    return quota_us > 0 && period_us > 0 ? quota_us / period_us : INFINITY;
}

/* A limit on any ancestor binds too. */
static double inherited_limit(const Hierarchy *hierarchy, const char *root, const char *place,
                              const char *group) {
    g_autofree char *ancestor = g_strconcat(group, "/", NULL);
    double tightest = INFINITY;
    for (char *slash; (slash = strrchr(ancestor, '/'));) {
        *slash = '\0';
        g_autofree char *folder = g_build_filename(root, place, ancestor, NULL);
        tightest = fmin(tightest, own_limit(hierarchy, folder));
    }
    return tightest;
}

static GMatchInfo *match_lines(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    GMatchInfo *match = NULL;
    g_regex_match(regex, text ? text : "", 0, &match);
    return match;
}

/* mountinfo writes a space as \040. */
static char *mount_field(const GMatchInfo *mount, int number) {
    g_autofree char *escaped = g_match_info_fetch(mount, number);
    return g_strcompress(escaped);
}

static double hierarchy_limit(const Hierarchy *hierarchy, const char *root) {
    g_autofree char *groups = file_text(root, "proc/self/cgroup");
    g_autofree char *mounts = file_text(root, "proc/self/mountinfo");
    g_autoptr(GMatchInfo) member = match_lines(hierarchy->membership, groups);
    g_autofree char *group =
        g_match_info_matches(member) ? g_match_info_fetch(member, 1) : g_strdup("/");

    double tightest = INFINITY;
    g_autoptr(GMatchInfo) mount = match_lines(hierarchy->mount, mounts);
    if (!g_match_info_matches(mount))
        for (const char *const *place = hierarchy->usual_places; *place; place++)
            tightest = fmin(tightest, inherited_limit(hierarchy, root, *place, group));
    /* A container may mount only its own part of the tree, while `group` is the host's name. */
    for (; g_match_info_matches(mount); g_match_info_next(mount, NULL)) {
        g_autofree char *top = mount_field(mount, 1), *place = mount_field(mount, 2);
        const size_t hidden = g_str_equal(top, "/") ? 0 : strlen(top);
        if (g_str_has_prefix(group, top) && (group[hidden] == '/' || group[hidden] == '\0'))
            tightest = fmin(tightest, inherited_limit(hierarchy, root, place, group + hidden));
    }
    return tightest;
}

double cpu_quota(const char *root) {
    double tightest = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(HIERARCHIES); i++)
        tightest = fmin(tightest, hierarchy_limit(&HIERARCHIES[i], root));
    return isfinite(tightest) ? tightest : 0;
}
