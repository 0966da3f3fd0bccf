#include "jit/cc/surroundings.h"

#include "jit/cc/object.h"
#include "jit/cc/prepare/names.h"
#include "jit/cc/prepare/strict_float.h"

void surroundings_ask(GStrvBuilder *clang) {
    g_auto(GStrv) names = g_strsplit("main " FLOAT_ENVIRONMENT_FUNCTIONS, " ", 0);
    for (char **name = names; *name; name++) {
        g_autofree char *option = g_strconcat("-Wl,--trace-symbol=", *name, NULL);
        g_strv_builder_add(clang, option);
    }
}

static bool may_redefine_symbols(const Command *command) {
    LIST_EACH (word, command->words)
        if (word->kind == WORD_FOR_LINKER &&
            g_regex_match_simple("^(--?(wrap|defsym|script)|-T)", word->text, G_REGEX_RAW, 0))
            return true;
    return command_has(command, "-T");
}

/* Each answer is a line such as "x.o: reference to main". What the linker makes of bitcode is
 * "<internal>". */
Surroundings surroundings_read(const Command *command, const char *answers) {
    Surroundings surroundings = {.redefine_symbols = may_redefine_symbols(command)};
    g_auto(GStrv) lines = g_strsplit(answers, "\n", 0);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, ": reference to ", 2);
        if (g_strv_length(parts) != 2 || g_str_equal(parts[0], "<internal>") ||
            object_is_plain_bitcode(parts[0]))
            continue;
        if (g_str_equal(parts[1], "main"))
            surroundings.call_main |= !g_str_has_suffix(parts[0], "crt1.o");
        else if (names_include(FLOAT_ENVIRONMENT_FUNCTIONS, parts[1]))
            surroundings.use_float_environment = true;
    }
    return surroundings;
}
