#include "jit/cc/command.h"

#include "jit/cc/translate.h"

enum { RESPONSE_FILE_DEPTH = 16 };

static const char *const TAKE_A_VALUE[] = {"-I",           "-D",         "-U",
                                           "-L",           "-B",         "-MF",
                                           "-MT",          "-MQ",        "-MJ",
                                           "-include",     "-imacros",   "-isystem",
                                           "-iquote",      "-idirafter", "-iprefix",
                                           "-iwithprefix", "-isysroot",  "--sysroot",
                                           "-target",      "-Xclang",    "-Xpreprocessor",
                                           "-Xassembler",  "-mllvm",     "--param",
                                           "-u",           "-e",         "-T",
                                           "-z",           NULL};
static const char *const STOP_EARLY[] = {"-c", "-E", "-M", "-MM", "-fsyntax-only", NULL};
static const char *const SOURCE_SUFFIXES[] = {".c", ".i", ".s", ".S", NULL};
static const char *const FOREIGN_SUFFIXES[] = {".cc", ".cpp", ".cxx", ".C", ".m", NULL};

typedef struct Refusal {
    const char *pattern;
    const char *reason;
} Refusal;

static const char EXECUTABLES_ONLY[] =
    "the VM runs whole executables; build this with another compiler and link to it";
static const char NO_INSTRUMENTATION[] =
    "the VM's code is not instrumented; use gcc or clang for this";

static const Refusal REFUSALS[] = {
    {"-shared", EXECUTABLES_ONLY},
    {"-r", EXECUTABLES_ONLY},
    {"-static", "the program must be able to load its compiler"},
    {"-static-pie", "the program must be able to load its compiler"},
    {"-nostdlib", "the VM needs the C library"},
    {"-m32", "the VM needs a 64-bit target"},
    {"-S", "machine code is made at run time; see AOTJIT_OPTIONS=dump-ir=DIR"},
    {"*--whole-archive*", "name the archive's objects instead"},
    {"--coverage", NO_INSTRUMENTATION},
    {"-fprofile-arcs", NO_INSTRUMENTATION},
    {"-fprofile-*generate*", NO_INSTRUMENTATION},
    {"-pg", NO_INSTRUMENTATION},
    {"-fsanitize=*address*", NO_INSTRUMENTATION},
    {"-fsanitize=*memory*", NO_INSTRUMENTATION},
};

static bool expand(char **arguments, unsigned depth, GPtrArray *expanded, GError **error) {
    for (; *arguments; arguments++) {
        if (**arguments != '@' || depth == RESPONSE_FILE_DEPTH) {
            g_ptr_array_add(expanded, g_strdup(*arguments));
            continue;
        }
        g_autofree char *text = NULL;
        g_auto(GStrv) inner = NULL;
        if (!g_file_get_contents(*arguments + 1, &text, NULL, error))
            return false;
        if (*g_strstrip(text) && !(g_shell_parse_argv(text, NULL, &inner, error) &&
                                   expand(inner, depth + 1, expanded, error)))
            return false;
    }
    return true;
}

static bool has_suffix(const char *path, const char *const *suffixes) {
    const char *suffix = strrchr(path, '.');
    return suffix && g_strv_contains(suffixes, suffix);
}

static const char *refusal_of(const char *word) {
    if (*word != '-')
        return has_suffix(word, FOREIGN_SUFFIXES) ? "the VM is for C" : NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSALS); i++)
        if (g_pattern_match_simple(REFUSALS[i].pattern, word))
            return REFUSALS[i].reason;
    return NULL;
}

static void add_word(Command *command, WordKind kind, const char *text, const char *language) {
    Arena *arena = &command->arena;
    LIST_PUSH(
        arena, command->words,
        (CommandWord){kind, arena_printf(arena, "%s", text), arena_printf(arena, "%s", language)});
}

static bool sort_words(Command *command, char **words, GError **error) {
    const char *language = "none";
    bool has_input = false, stops_early = false;
    for (; *words; words++) {
        const char *word = *words, *refusal = refusal_of(word);
        bool is_joinable = *word == '-' && word[1] && strchr("oxl", word[1]);
        bool needs_value = (is_joinable && !word[2]) || g_strv_contains(TAKE_A_VALUE, word) ||
                           g_str_equal(word, "-Xlinker");
        if (refusal || (needs_value && !words[1])) {
            g_set_error(error, CC_ERROR, 0, refusal ? "%s is not supported: %s" : "%s needs %s",
                        word, refusal ? refusal : "a value");
            return false;
        }
        const char *value = needs_value ? *++words : is_joinable ? word + 2 : NULL;
        if (*word != '-' || !word[1]) {
            bool is_source = has_suffix(word, SOURCE_SUFFIXES) || !g_str_equal(language, "none");
            add_word(command, is_source ? WORD_SOURCE : WORD_LINKER_INPUT, word, language);
            has_input = true;
        } else if (word[1] == 'o') {
            command->output = arena_printf(&command->arena, "%s", value);
        } else if (word[1] == 'x') {
            language = value;
        } else if (word[1] != 'O') {
            bool for_linker =
                word[1] == 'l' || g_str_has_prefix(word, "-Wl,") || g_str_equal(word, "-Xlinker");
            WordKind kind = for_linker ? WORD_FOR_LINKER : WORD_OPTION;
            add_word(command, kind, word, "");
            if (needs_value)
                add_word(command, kind, value, "");
            has_input |= word[1] == 'l';
            stops_early |= g_strv_contains(STOP_EARLY, word);
        }
    }
    command->links = has_input && !stops_early;
    return true;
}

Command *command_parse(char **arguments, GError **error) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    if (!expand(arguments, 0, words, error))
        return NULL;
    g_ptr_array_add(words, NULL);
    g_autoptr(Command) command = g_new0(Command, 1);

    return sort_words(command, (char **)words->pdata, error) ? g_steal_pointer(&command) : NULL;
}

bool command_has(const Command *command, const char *option_prefix) {
    LIST_EACH (word, command->words)
        if (word->kind == WORD_OPTION && g_str_has_prefix(word->text, option_prefix))
            return true;
    return false;
}

void command_free(Command *command) {
    arena_clear(&command->arena);
    g_free(command);
}
