#include "driver/support/suggest.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_NAME = 64 };

/* Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(const char *a, const char *b) {
    size_t a_length = strnlen(a, LONGEST_NAME), b_length = strnlen(b, LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t replace =
                cost[i - 1][j - 1] + (g_ascii_strncasecmp(a + i - 1, b + j - 1, 1) != 0);
            cost[i][j] = MIN(replace, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

char *suggest(const char *typed, const char *const *known) {
    const char *best = NULL;
    size_t best_distance = strnlen(typed, LONGEST_NAME) / 4 + 2;
    for (const char *const *name = known; *name; name++) {
        size_t distance = edit_distance(typed, *name);
        if (distance < best_distance) {
            best = *name;
            best_distance = distance;
        }
    }
    if (best)
        return g_strdup_printf("; did you mean \"%s\"?", best);
    g_autofree char *all = g_strjoinv(", ", (char **)known);
    return g_strconcat("; choose from ", all, NULL);
}
