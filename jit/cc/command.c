#include "jit/cc/command.h"

#include "jit/cc/process.h"
#include "jit/cc/translate.h"
#include "jit/image/passes.h"

enum { RESPONSE_FILE_DEPTH = 16 };

static const char *const TAKE_A_VALUE[] = {"-I",           "-D",         "-U",
                                           "-Xlinker",     "-B",         "-MF",
                                           "-MT",          "-MQ",        "-MJ",
                                           "-include",     "-imacros",   "-isystem",
                                           "-iquote",      "-idirafter", "-iprefix",
                                           "-iwithprefix", "-isysroot",  "--sysroot",
                                           "-target",      "-Xclang",    "-Xpreprocessor",
                                           "-Xassembler",  "-mllvm",     "--param",
                                           "-u",           "-e",         "-T",
                                           "-z",           NULL};
static const char *const LEFT_TO_CLANG[] = {"-E",         "-S",   "-M", "-MM", "-fsyntax-only",
                                            "-emit-llvm", "-###", NULL};
static const char *const SOURCE_SUFFIXES[] = {".c", ".i", ".s", ".S", ".sx", NULL};
static const char *const FOREIGN_SUFFIXES[] = {".cc", ".cpp", ".cxx", ".C", ".m", NULL};

typedef struct Refusal {
    const char *pattern;
    const char *reason;
} Refusal;

static const char NO_INSTRUMENTATION[] =
    "the VM's code is not instrumented; use gcc or clang for this";

static const Refusal REFUSALS[] = {
    {"-m32", "the VM needs a 64-bit target"},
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

static void add_linker_words(Command *command, const char *list) {
    g_auto(GStrv) words = g_strsplit(list, ",", 0);
    for (char **word = words; *word; word++)
        if (**word)
            add_word(command, WORD_FOR_LINKER, *word, "");
}

/* aotjit-cc decides for itself what is optimised, and when. */
static bool is_ignored(const char *option) {
    return option[1] == 'O' || g_str_has_prefix(option, "-flto") ||
           g_str_equal(option, "-ffat-lto-objects");
}

/* `value` is NULL if the option takes none. */
static void add_option(Command *command, const char *option, const char *value) {
    if (option[1] == 'l' || option[1] == 'L') {
        add_word(command, option[1] == 'l' ? WORD_FOR_LINKER : WORD_OPTION,
                 arena_printf(&command->arena, "%.2s%s", option, value), "");
    } else if (g_str_has_prefix(option, "-Wl,")) {
        add_linker_words(command, option + strlen("-Wl,"));
    } else if (g_str_equal(option, "-Xlinker")) {
        add_word(command, WORD_FOR_LINKER, value, "");
    } else if (g_str_equal(option, "-static") || g_str_equal(option, "-static-pie")) {
        command->is_static = true;
    } else if (!is_ignored(option)) {
        add_word(command, WORD_OPTION, option, "");
        if (value)
            add_word(command, WORD_OPTION, value, "");
    }
}

static bool is_image_option(const char *word) {
    return g_regex_match_simple("^--((profile|disable|stress-guards)(=|$)|"
                                "(fresh-profile|print-passes|verify-each)$)",
                                word, G_REGEX_RAW, 0);
}

/* Returns what is wrong with it, or NULL. */
static const char *add_image_option(Command *command, const char *word) {
    ImageOptions *image = &command->image;
    const char *option = command->image_option = arena_printf(&command->arena, "%s", word);
    const char *value = strchr(option, '=') ? strchr(option, '=') + 1 : "";
    guint64 period;
    if (g_str_equal(option, "--profile=inferred")) {
        command->infers_profile = true;
        return NULL;
    }
    if (g_str_has_prefix(option, "--profile")) {
        LIST_PUSH(&command->arena, command->profile_paths, value);
        return *value ? NULL : "give a file, as in --profile=FILE";
    }
    if (g_str_has_prefix(option, "--disable")) {
        image->disabled_passes |= passes_named(value);
        return passes_named(value) ? NULL
                                   : "no pass that can be switched off has this name; `aotjit-cc "
                                     "--help` lists them";
    }
    if (g_str_has_prefix(option, "--stress-guards")) {
        if (!g_ascii_string_to_unsigned(value, 10, 1, INT32_MAX, &period, NULL))
            return "the value must be a whole number from 1";
        image->stress_period = (uint32_t)period;
    }
    command->needs_fresh_profile |= g_str_equal(option, "--fresh-profile");
    image->print_passes |= g_str_equal(option, "--print-passes");
    image->verify_each |= g_str_equal(option, "--verify-each");
    return NULL;
}

static bool sort_words(Command *command, char **words, GError **error) {
    const char *language = "none";
    for (; *words; words++) {
        const char *word = *words, *refusal = refusal_of(word);
        bool is_joinable = *word == '-' && word[1] && strchr("oxlL", word[1]);
        bool needs_value = (is_joinable && !word[2]) || g_strv_contains(TAKE_A_VALUE, word);
        if (refusal || (needs_value && !words[1])) {
            g_set_error(error, CC_ERROR, 0, refusal ? "%s is not supported: %s" : "%s needs %s",
                        word, refusal ? refusal : "a value");
            return false;
        }
        const char *value = needs_value ? *++words : is_joinable ? word + 2 : NULL;
        if (*word != '-' || !word[1]) {
            bool is_source = has_suffix(word, SOURCE_SUFFIXES) || !g_str_equal(language, "none");
            add_word(command, is_source ? WORD_SOURCE : WORD_LINKER_INPUT, word, language);
        } else if (word[1] == 'o') {
            command->output = arena_printf(&command->arena, "%s", value);
        } else if (word[1] == 'x') {
            language = value;
        } else if (g_str_equal(word, "--image")) {
            command->is_image = true;
        } else if (g_str_equal(word, "--hybrid")) {
            command->is_hybrid = true;
        } else if (g_str_has_prefix(word, "--save-branches=")) {
            command->branches_path = arena_printf(&command->arena, "%s", strchr(word, '=') + 1);
        } else if (is_image_option(word)) {
            const char *problem = add_image_option(command, word);
            if (problem) {
                g_set_error(error, CC_ERROR, 0, "%s: %s", word, problem);
                return false;
            }
        } else {
            add_option(command, word, value);
        }
    }
    return true;
}

static bool has_exactly(const Command *command, const char *option) {
    LIST_EACH (word, command->words)
        if (word->kind == WORD_OPTION && g_str_equal(word->text, option))
            return true;
    return false;
}

static bool is_header(const CommandWord *word) {
    return g_str_equal(word->language, "c-header") ||
           (word->kind == WORD_LINKER_INPUT && g_str_has_suffix(word->text, ".h"));
}

static Goal find_goal(const Command *command) {
    unsigned sources = 0, headers = 0, inputs = 0;
    LIST_EACH (word, command->words) {
        if (word->kind == WORD_OPTION && g_strv_contains(LEFT_TO_CLANG, word->text))
            return GOAL_OTHER;
        sources += word->kind == WORD_SOURCE;
        headers += is_header(word);
        inputs += word->kind != WORD_OPTION;
    }
    if (headers == inputs) /* to be precompiled, or there is no input */
        return GOAL_OTHER;
    if (has_exactly(command, "-c")) /* clang explains what is wrong with the other cases */
        return sources == 1 || (sources && !command->output) ? GOAL_OBJECTS : GOAL_OTHER;
    if (command_has(command, "--version") || command_has(command, "-print-") ||
        command_has(command, "-dumpmachine") || command_has(command, "-dumpversion"))
        return GOAL_OTHER;
    if (has_exactly(command, "-r"))
        return GOAL_PARTIAL_LINK;
    return has_exactly(command, "-shared") || has_exactly(command, "--shared") ? GOAL_SHARED_LIBRARY
                                                                               : GOAL_PROGRAM;
}

Command *command_parse(char **arguments, GError **error) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    if (!expand(arguments, 0, words, error))
        return NULL;
    g_ptr_array_add(words, NULL);
    g_autoptr(Command) command = g_new0(Command, 1);
    if (!sort_words(command, (char **)words->pdata, error))
        return NULL;
    if (command->image_option && !command->is_image) {
        g_set_error(error, CC_ERROR, 0, "%s needs --image", command->image_option);
        return NULL;
    }
    if (command->is_image && command->is_hybrid) {
        g_set_error(error, CC_ERROR, 0, "give --image or --hybrid, not both: an image has no VM");
        return NULL;
    }
    command->goal = find_goal(command);
    if (command->goal == GOAL_PROGRAM && !command->is_image && has_exactly(command, "-nostdlib")) {
        g_set_error(error, CC_ERROR, 0, "-nostdlib is not supported: the VM needs the C library");
        return NULL;
    }
    return g_steal_pointer(&command);
}

bool command_has(const Command *command, const char *option_prefix) {
    LIST_EACH (word, command->words)
        if (word->kind == WORD_OPTION && g_str_has_prefix(word->text, option_prefix))
            return true;
    return false;
}

const char *command_output(const Command *command) {
    return command->output ? command->output : "a.out";
}

/* Contraction is off unless asked for, so that a result is the same on every CPU. clang alone
 * would warn of each old-style definition. */
GStrvBuilder *command_begin_clang(const Command *command) {
    GStrvBuilder *clang = process_begin(CLANG_PATH);
    g_strv_builder_add_many(clang, "-Qunused-arguments", "-ffp-contract=off",
                            "-Wno-deprecated-non-prototype", NULL);
    LIST_EACH (word, command->words)
        if (word->kind == WORD_OPTION)
            g_strv_builder_add(clang, word->text);
    return clang;
}

void command_free(Command *command) {
    arena_clear(&command->arena);
    g_free(command);
}
