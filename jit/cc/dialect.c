#include "jit/cc/dialect.h"

#include "jit/cc/process.h"

#include <stdio.h>

/* Not worth a run of clang. */
static const char *const WELL_KNOWN[] = {"-Wall", "-Wextra", "-Werror",           "-fPIC",
                                         "-fpic", "-fPIE",   "-ffp-contract=off", NULL};
/* The options of gcc's alone that change what a program means, and so cannot be dropped. */
static const char MEANINGFUL[] = "^-f(sso-struct|call-(used|saved)|fixed-|leading-underscore|"
                                 "single-precision-constant|(wide-)?exec-charset)";
static const char OBJECTION[] = "^[^'\n]*(?:unknown|unsupported|optimization flag|warning option)"
                                "[^'\n]*'(-[^'\n]*)'";

static bool is_doubtful(const CommandWord *word) {
    return word->kind == WORD_OPTION && !g_strv_contains(WELL_KNOWN, word->text) &&
           g_regex_match_simple("^-(W(?![ap],)|f|m(?!llvm)|g.)", word->text, G_REGEX_RAW, 0);
}

static void add_empty_source(GStrvBuilder *compiler) {
    g_strv_builder_add_many(compiler, "-fsyntax-only", "-x", "c", "/dev/null", NULL);
}

/* The options that clang names as unknown or unsupported. */
static GStrv find_objections(const Command *command) {
    g_autoptr(GStrvBuilder) clang = process_begin(CLANG_PATH);
    g_autoptr(GStrvBuilder) objections = g_strv_builder_new();
    bool has_doubts = false;
    LIST_EACH (word, command->words) {
        bool is_clangs_own = word > command->words.items && g_str_has_prefix(word[-1].text, "-X");
        if (is_doubtful(word) && !is_clangs_own) {
            g_strv_builder_add(clang, word->text);
            has_doubts = true;
        }
    }
    add_empty_source(clang);
    g_strv_builder_add_many(clang, "-Wno-error", "-Wno-fatal-errors", "-ferror-limit=0", NULL);
    g_autofree char *output = NULL, *messages = NULL;
    if (has_doubts)
        process_run(clang, &output, &messages, NULL);

    g_autoptr(GRegex) objection = g_regex_new(OBJECTION, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(objection, messages ? messages : "", 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *option = g_match_info_fetch(match, 1);
        g_strv_builder_add(objections, option);
    }
    return g_strv_builder_end(objections);
}

/* clang reports -Wno-error=x as -Werror=x. */
static bool is_among(GStrv objections, const CommandWord *word) {
    g_autoptr(GString) reported = g_string_new(word->text);
    g_string_replace(reported, "-Wno-error=", "-Werror=", 1);
    return is_doubtful(word) && g_strv_contains((const char *const *)objections, reported->str) &&
           !g_regex_match_simple(MEANINGFUL, word->text, G_REGEX_RAW, 0);
}

/* clang objects to -f options before it looks at warnings, so this may take two rounds. */
bool dialect_drop_options(Command *command, GError **error) {
    while (g_file_test(GCC_PATH, G_FILE_TEST_IS_EXECUTABLE)) {
        g_auto(GStrv) objections = find_objections(command);
        g_autoptr(GStrvBuilder) gcc = process_begin(GCC_PATH);
        uint32_t kept = 0;
        LIST_EACH (word, command->words) {
            if (is_among(objections, word))
                g_strv_builder_add(gcc, word->text);
            else
                command->words.items[kept++] = *word;
        }
        if (kept == command->words.count)
            break;
        command->words.count = kept;
        add_empty_source(gcc);
        g_strv_builder_add(gcc, "-w");
        if (!process_run(gcc, NULL, NULL, error))
            return false;
    }
    return true;
}

bool dialect_gcc_accepts(const Command *command, const CommandWord *source) {
    g_autoptr(GStrvBuilder) gcc = process_begin(GCC_PATH);
    LIST_EACH (word, command->words)
        if (word->kind == WORD_OPTION)
            g_strv_builder_add(gcc, word->text);
    if (command_has(command, "-MD") || command_has(command, "-MMD"))
        g_strv_builder_add_many(gcc, "-MF", "/dev/null", NULL);
    /* Some warnings, such as of an unused function, come only after the syntax has been checked. */
    g_strv_builder_add_many(gcc, "-O1", "-S", "-o", "/dev/null", "-x", source->language,
                            source->text, NULL);
    g_autofree char *output = NULL, *warnings = NULL;
    return process_run(gcc, &output, &warnings, NULL) && fputs(warnings, stderr) >= 0;
}
