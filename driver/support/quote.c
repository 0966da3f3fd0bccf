#include "driver/support/quote.h"

#include <glib.h>
#include <string.h>

char *quote_words(const char *const *words) {
    GString *line = g_string_new(NULL);
    for (const char *const *word = words; *word; word++) {
        size_t plain = strspn(*word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=:,./@");
        g_autofree char *quoted = plain && !(*word)[plain] ? NULL : g_shell_quote(*word);
        g_string_append_printf(line, "%s%s", word == words ? "" : " ", quoted ? quoted : *word);
    }
    return g_string_free(line, FALSE);
}
