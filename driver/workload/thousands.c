#include "driver/workload/thousands.h"

#include <stdlib.h>

#define MARK "[_'\\x{2019}\\x{2009}\\x{202f}]"
#define SPACE "[ \\x{a0}]"

/* `digits` as whole items of a list. */
#define ITEMS(digits) "(?<![^,\\t \\x{a0}])" digits "(?![^,\\t \\x{a0}])"
#define GROUPED(separator) "[1-9][0-9]{0,2}(?:" separator "[0-9]{3})+"
#define JOINED(separator) ITEMS("-?[0-9]++(?:" separator "[0-9]++)+")

/* Numbers with separators in a row, as in 8,192,65,536. Whoever writes 1000 uses none. */
#define SEVERAL_GROUPED "^(?!.*[0-9]{4}).*[0-9]{3}\\D[0-9]{1,2}\\D[0-9]{3}"

enum { LARGEST_STEP = 10 };

static char *replace(const char *pattern, const char *text, const char *replacement) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, replacement, 0, NULL);
}

static gboolean append_digits(const GMatchInfo *match, GString *result, void *data G_GNUC_UNUSED) {
    g_autofree char *number = g_match_info_fetch(match, 0);
    for (const char *c = number; *c; c++)
        if (g_ascii_isdigit(*c))
            g_string_append_c(result, *c);
    return false;
}

char *thousands_remove_marks(const char *list) {
    g_autoptr(GRegex) marked = g_regex_new(ITEMS(GROUPED(MARK)), 0, 0, NULL);
    return g_regex_replace_eval(marked, list, -1, 0, 0, append_digits, NULL, NULL);
}

static bool is_power_of_two(gint64 number) {
    return number > 0 && (number & (number - 1)) == 0;
}

/* 64, 192, 30 or 250. */
static bool is_round(gint64 number) {
    return is_power_of_two(number % 3 == 0 ? number / 3 : number) ||
           (number > 0 && number % (number < 100 ? 10 : 50) == 0);
}

/* People choose sizes such as 64,128,256 and 100,200, and a number's groups are hardly ever so. */
static bool is_series(char *const *items) {
    bool round = true, close = true, powers = g_strv_length((char **)items) > 2;
    gint64 previous = 0;
    for (char *const *item = items; *item; item++) {
        const gint64 number = llabs(g_ascii_strtoll(*item, NULL, 10));
        round &= is_round(number) && **item != '0';
        powers &= is_power_of_two(number);
        close &= item == items || MAX(number, previous) <= LARGEST_STEP * MIN(number, previous);
        previous = number;
    }
    return round && (close || powers);
}

static bool check_joined(const char *digits, bool of_sizes, GError **error) {
    const bool one_number = g_regex_match_simple("^-?" GROUPED("\\D") "$", digits, 0, 0);
    if (!one_number && !g_regex_match_simple(SEVERAL_GROUPED, digits, 0, 0))
        return true;
    g_auto(GStrv) items = g_regex_split_simple(",|" SPACE, digits, 0, 0);
    if (is_series(items))
        return true;
    g_autofree char *number = g_strjoinv("", items), *list = g_strjoinv(", ", items);
    if (!one_number)
        return fail(error, STATUS_USAGE,
                    "\"%s\" is ambiguous: write numbers without thousands separators, or \"%s\" "
                    "for a list of those",
                    digits, list);
    for (char **item = items; of_sizes && *item; item++)
        if (**item == '0')
            return fail(error, STATUS_USAGE,
                        "size \"%s\" has a leading zero, as commas and spaces separate sizes; for "
                        "\"%s\" write %s",
                        *item, digits, number);
    return fail(error, STATUS_USAGE,
                "\"%s\" is ambiguous: write %s for one number, or \"%s\" for a list", digits,
                number, list);
}

static bool refuse_dotted(const char *digits, bool of_sizes, GError **error) {
    g_autofree char *number = replace("\\.", digits, "");
    return !of_sizes ||
           fail(error, STATUS_USAGE,
                "\"%s\" is ambiguous: a size is a whole number, so write %s if a dot separates "
                "thousands",
                digits, number);
}

bool thousands_check(const char *list, bool of_sizes, GError **error) {
    static const struct {
        const char *pattern;
        bool (*check)(const char *digits, bool of_sizes, GError **error);
    } suspects[] = {
        {JOINED(","), check_joined},
        {JOINED(SPACE), check_joined},
        {ITEMS(GROUPED("\\.")), refuse_dotted},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(suspects); i++) {
        g_autoptr(GRegex) regex = g_regex_new(suspects[i].pattern, 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, list, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *digits = g_match_info_fetch(match, 0);
            if (!suspects[i].check(digits, of_sizes, error))
                return false;
        }
    }
    return true;
}
