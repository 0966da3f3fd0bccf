#include "jit/cc/compile.h"

#include "jit/cc/dialect.h"
#include "jit/cc/fixtures.h"
#include "jit/cc/object.h"
#include "jit/cc/process.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

static char *with_suffix(const char *path, const char *suffix) {
    g_autofree char *stem = g_strdup(path);
    char *old = strrchr(stem, '.');
    if (old && !strchr(old, '/'))
        *old = '\0';
    return g_strconcat(stem, suffix, NULL);
}

/* Left alone, clang would name the dependency file and its target after our temporary object. */
static void name_dependencies(const Command *command, GStrvBuilder *clang) {
    if (!command_has(command, "-MD") && !command_has(command, "-MMD"))
        return;
    g_autofree char *file = with_suffix(command_output(command), ".d");
    if (!command_has(command, "-MF"))
        g_strv_builder_add_many(clang, "-MF", file, NULL);
    if (!command_has(command, "-MT") && !command_has(command, "-MQ"))
        g_strv_builder_add_many(clang, "-MQ", command_output(command), NULL);
}

/* -O2 without its passes keeps the alias metadata and inlines nothing. Asking for remarks, though
 * of no pass, has clang note the source lines without making debug information of them. */
static GStrvBuilder *begin_compile(const Command *command, const CommandWord *source,
                                   bool to_bitcode, const char *output) {
    GStrvBuilder *clang = command_begin_clang(command);
    if (to_bitcode) {
        g_strv_builder_add_many(clang, "-flto=full", "-fno-discard-value-names", "-Xclang",
                                "-disable-llvm-passes", "-Rpass=^$", NULL);
        fixtures_ask(clang);
    }
    if (command->goal != GOAL_OBJECTS && command->goal != GOAL_OTHER)
        name_dependencies(command, clang);
    if (isatty(STDERR_FILENO) && !command_has(command, "-fdiagnostics-color"))
        g_strv_builder_add(clang, "-fcolor-diagnostics");
    g_strv_builder_add_many(clang, "-O2", "-c", "-x", source->language, source->text, NULL);
    if (output)
        g_strv_builder_add_many(clang, "-o", output, NULL);
    return clang;
}

/* A source on standard input may have to be read again, so it moves to a file in memory. */
static void keep_standard_input(void) {
    g_autofree char *text = NULL;
    size_t length;
    int copy = memfd_create("source", 0);
    if (copy >= 0 && g_file_get_contents("/dev/stdin", &text, &length, NULL) &&
        write(copy, text, length) == (ssize_t)length)
        dup2(copy, STDIN_FILENO);
    close(copy);
}

static bool rewind_source(const CommandWord *source) {
    return !g_str_equal(source->text, "-") || lseek(STDIN_FILENO, 0, SEEK_SET) == 0;
}

static bool run_compile(GStrvBuilder *clang, const CommandWord *source, const char *bitcode_path,
                        char **messages, GError **error) {
    g_autofree char *printed = NULL;
    return process_run(clang, bitcode_path ? &printed : NULL, messages, error) &&
           (!bitcode_path || fixtures_attach(printed, source->text, bitcode_path, error));
}

/* A warning that is an error, by -Werror or by clang's default, stays one only if gcc agrees. */
static bool compile(const Command *command, const CommandWord *source, bool to_bitcode,
                    const char *output, GError **error) {
    if (g_str_equal(source->text, "-"))
        keep_standard_input();
    rewind_source(source);
    g_autoptr(GStrvBuilder) clang = begin_compile(command, source, to_bitcode, output);
    g_autofree char *messages = NULL;
    const char *bitcode_path = to_bitcode ? output : NULL;
    bool succeeded = run_compile(clang, source, bitcode_path, &messages, error);
    if (!messages)
        return false;
    if (succeeded || !strstr(messages, "[-W") || !rewind_source(source) ||
        !dialect_gcc_accepts(command, source) || !rewind_source(source)) {
        fputs(messages, stderr);
        return succeeded;
    }
    g_autoptr(GStrvBuilder) lenient = begin_compile(command, source, to_bitcode, output);
    g_strv_builder_add_many(lenient, "-w", "-Wno-everything", NULL);
    return run_compile(lenient, source, bitcode_path, NULL, error);
}

/* NULL unless there is exactly one input. */
static const CommandWord *only_source(const Command *command) {
    const CommandWord *source = NULL;
    LIST_EACH (word, command->words) {
        if (word->kind == WORD_LINKER_INPUT || (word->kind == WORD_SOURCE && source))
            return NULL;
        if (word->kind == WORD_SOURCE)
            source = word;
    }
    return source;
}

bool compile_pass_on(const Command *command, GError **error) {
    const CommandWord *source = only_source(command);
    if (source && (command_has(command, "-S") || command_has(command, "-fsyntax-only")))
        return compile(command, source, false, command->output, error);
    g_autoptr(GStrvBuilder) clang = command_begin_clang(command);
    g_strv_builder_add(clang, "-O2");
    LIST_EACH (word, command->words)
        if (word->kind == WORD_SOURCE || word->kind == WORD_LINKER_INPUT)
            g_strv_builder_add_many(clang, "-x", word->language, word->text, NULL);
    if (command->output)
        g_strv_builder_add_many(clang, "-o", command->output, NULL);
    return process_run(clang, NULL, NULL, error);
}

/* The bitcode goes to the object's own path first, so clang names dependencies as it should. */
static bool compile_object(const Command *command, Scratch *scratch, const CommandWord *source,
                           GError **error) {
    g_autofree char *name = g_path_get_basename(source->text), *usual = with_suffix(name, ".o");
    const char *output = command->output ? command->output : usual;
    bool is_device = g_str_equal(output, "-") || (g_file_test(output, G_FILE_TEST_EXISTS) &&
                                                  !g_file_test(output, G_FILE_TEST_IS_REGULAR));
    if (!compile(command, source, !is_device, output, error))
        return false;
    if (!object_is_plain_bitcode(output) || object_write(command, scratch, output, output, error))
        return true;
    g_unlink(output);
    return false;
}

bool compile_objects(const Command *command, Scratch *scratch, GError **error) {
    bool succeeded = true;
    LIST_EACH (word, command->words)
        if (word->kind == WORD_SOURCE && !*error)
            succeeded &= compile_object(command, scratch, word, error);
    return succeeded;
}

bool compile_for_link(Command *command, Scratch *scratch, GError **error) {
    bool succeeded = true;
    LIST_EACH (word, command->words) {
        if (word->kind != WORD_SOURCE || *error)
            continue;
        g_autofree char *name = g_strconcat(word->text, ".o", NULL);
        const char *object = scratch_path(scratch, name);
        succeeded &= compile(command, word, command->goal != GOAL_SHARED_LIBRARY, object, error);
        *word = (CommandWord){WORD_LINKER_INPUT, object, ""};
    }
    return succeeded;
}
