#include "driver/cli/command.h"

#include "driver/support/suggest.h"

#include <string.h>

/* GLib's message for an unknown option suggests nothing, so those are left to this. */
static bool refuse_option(const char *word, const GOptionEntry *options, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const GOptionEntry *option = options; option && option->long_name; option++) {
        g_autofree char *name = g_strconcat("--", option->long_name, NULL);
        g_strv_builder_add(builder, name);
    }
    g_strv_builder_add(builder, "--help");
    g_auto(GStrv) known = g_strv_builder_end(builder);
    g_autofree char *typed = g_strndup(word, strcspn(word, "="));
    g_autofree char *hint = suggest(typed, (const char *const *)known);
    return fail(error, STATUS_USAGE, "unknown option \"%s\"%s", typed, hint);
}

static GStrv operands(char **words, const GOptionEntry *options, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *words && !g_str_equal(*words, "--"); words++) {
        const char *word = *words;
        if (word[0] == '-' && word[1] && !g_ascii_isdigit(word[1])) {
            refuse_option(word, options, error);
            return NULL;
        }
        g_strv_builder_add(builder, word);
    }
    if (*words)
        g_strv_builder_addv(builder, (const char **)words + 1);
    return g_strv_builder_end(builder);
}

GStrv command_parse(const Command *command, const GOptionEntry *options, char **argv, int least,
                    int most, GError **error) {
    g_autofree char *program = g_strconcat("aotjit ", command->name, NULL);
    g_set_prgname(program);
    g_autofree char *examples = g_strconcat("Examples:\n", command->examples, NULL);
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, examples);
    g_option_context_set_ignore_unknown_options(context, true);
    if (options)
        g_option_context_add_main_entries(context, options, NULL);

    g_auto(GStrv) words = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &words, error))
        return NULL;
    g_auto(GStrv) found = operands(words + 1, options, error);
    if (!found)
        return NULL;
    int count = (int)g_strv_length(found);
    if (count < least || count > most) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE, "too %s arguments; usage: %s %s",
                    count < least ? "few" : "many", program, command->arguments);
        return NULL;
    }
    return g_steal_pointer(&found);
}

bool command_blame(const char *option, GError **error) {
    g_prefix_error(error, "%s: ", option);
    return false;
}
