/* aotjit-cc: a C compiler driver whose objects hold bitcode and whose executables hold the VM.
 *
 * It links twice. The first link only resolves symbols, archives included, and merges the bitcode
 * into one module. The second takes that module's image in place of the bitcode. */
#include "jit/cc/command.h"
#include "jit/cc/surroundings.h"
#include "jit/cc/translate.h"

#include <glib/gstdio.h>
#include <stdio.h>

typedef struct Build {
    Command *command;
    char *directory; /* for intermediate files */
    GPtrArray *files;
} Build;

/* Collects what clang prints if `output` or `messages` is given. clang has said why when it fails,
 * so `error` is set only if it could not be run. */
static bool run(GStrvBuilder *builder, char **output, char **messages, GError **error) {
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    int status;
    return g_spawn_sync(NULL, arguments, NULL,
                        G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                        output, messages, &status, error) &&
           g_spawn_check_wait_status(status, NULL);
}

/* -O2 without its passes keeps the alias metadata and inlines nothing. Contraction is off unless
 * asked for, so that a result is the same on every CPU. */
static GStrvBuilder *begin_compile(const Command *command) {
    GStrvBuilder *clang = g_strv_builder_new();
    g_strv_builder_add_many(clang, CLANG_PATH, "-Qunused-arguments", "-ffp-contract=off", NULL);
    LIST_EACH (word, command->words)
        if (word->kind == WORD_OPTION)
            g_strv_builder_add(clang, word->text);
    g_strv_builder_add_many(clang, "-O2", "-flto=full", "-fno-discard-value-names", "-Xclang",
                            "-disable-llvm-passes", NULL);
    return clang;
}

static bool compile_only(const Command *command, GError **error) {
    g_autoptr(GStrvBuilder) clang = begin_compile(command);
    LIST_EACH (word, command->words)
        if (word->kind == WORD_SOURCE || word->kind == WORD_LINKER_INPUT)
            g_strv_builder_add_many(clang, "-x", word->language, word->text, NULL);
    if (command->output)
        g_strv_builder_add_many(clang, "-o", command->output, NULL);
    return run(clang, NULL, NULL, error);
}

static const char *output_of(const Command *command) {
    return command->output ? command->output : "a.out";
}

static const char *add_file(Build *build, const char *name) {
    char *path = g_strdup_printf("%s/%u-%s", build->directory, build->files->len, name);
    g_ptr_array_add(build->files, path);
    return path;
}

/* Left alone, clang would name the dependency file and its target after our intermediate object. */
static void name_dependencies(const Command *command, GStrvBuilder *clang) {
    if (!command_has(command, "-MD") && !command_has(command, "-MMD"))
        return;
    g_autofree char *stem = g_strdup(output_of(command));
    char *suffix = strrchr(stem, '.');
    if (suffix && !strchr(suffix, '/'))
        *suffix = '\0';
    g_autofree char *file = g_strconcat(stem, ".d", NULL);
    if (!command_has(command, "-MF"))
        g_strv_builder_add_many(clang, "-MF", file, NULL);
    if (!command_has(command, "-MT") && !command_has(command, "-MQ"))
        g_strv_builder_add_many(clang, "-MQ", output_of(command), NULL);
}

/* Each source gives its place on the command line to its object. */
static bool compile_sources(Build *build, GError **error) {
    bool succeeded = true;
    LIST_EACH (word, build->command->words) {
        if (word->kind != WORD_SOURCE || *error)
            continue;
        g_autofree char *source_name = g_path_get_basename(word->text);
        g_autofree char *name = g_strconcat(source_name, ".o", NULL);
        const char *object = add_file(build, name);
        g_autoptr(GStrvBuilder) clang = begin_compile(build->command);
        name_dependencies(build->command, clang);
        g_strv_builder_add_many(clang, "-c", "-x", word->language, word->text, "-o", object, NULL);
        succeeded &= run(clang, NULL, NULL, error);
        *word = (CommandWord){WORD_LINKER_INPUT, object, ""};
    }
    return succeeded;
}

static GStrvBuilder *begin_link(const char *output) {
    GStrvBuilder *clang = g_strv_builder_new();
    g_strv_builder_add_many(clang, CLANG_PATH, "-Qunused-arguments", "-o", output, NULL);
    return clang;
}

static void add_inputs(const Command *command, GStrvBuilder *clang, bool with_bitcode) {
    LIST_EACH (word, command->words)
        if (with_bitcode || word->kind != WORD_LINKER_INPUT || !surroundings_is_bitcode(word->text))
            g_strv_builder_add(clang, word->text);
    g_strv_builder_add(clang, "-fuse-ld=lld");
}

static char *installed_file(const char *name) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *path = g_build_filename(self, "../../lib/aotjit", name, NULL);
    return g_canonicalize_filename(path, NULL);
}

/* Dead symbols are kept, since the linker cannot see which of them inline assembly names. */
static bool merge_bitcode(const Command *command, Translation *translation, GError **error) {
    g_autoptr(GStrvBuilder) clang = begin_link(translation->bitcode_path);
    g_strv_builder_add(clang, "-Wl,--plugin-opt=emit-llvm,--lto-newpm-passes=verify,"
                              "-mllvm,-compute-dead=false");
    surroundings_ask(clang);
    add_inputs(command, clang, true);
    g_autofree char *answers = NULL;
    if (!run(clang, &answers, NULL, error))
        return false;
    translation->surroundings = surroundings_read(command, answers);
    return true;
}

static bool link_image(const Command *command, const Translation *translation, char **messages,
                       GError **error) {
    if (!translate_program(translation, error))
        return false;
    g_autofree char *runtime = installed_file(
        command_has(command, "-fsanitize=thread") ? "libruntime-tsan.a" : "libruntime.a");
    g_autoptr(GStrvBuilder) clang = begin_link(output_of(command));
    g_strv_builder_add(clang, translation->object_path);
    add_inputs(command, clang, false);
    /* Last, as libc is, so that its hooks yield to a weak function or an archive's member. */
    g_strv_builder_add_many(clang, "-u", "aotjit_interpret", runtime, NULL);
    return run(clang, NULL, messages, error);
}

static bool link_native(const Command *command, GError **error) {
    g_autoptr(GStrvBuilder) clang = begin_link(output_of(command));
    add_inputs(command, clang, false);
    return run(clang, NULL, NULL, error);
}

static bool link_program(Build *build, GError **error) {
    const Command *command = build->command;
    g_autofree char *compiler = installed_file("compiler"), *messages = NULL;
    Translation translation = {.bitcode_path = add_file(build, "program.bc"),
                               .object_path = add_file(build, "program.o"),
                               .compiler_path = compiler};
    if (!merge_bitcode(command, &translation, error))
        return false;
    if (!surroundings_is_bitcode(translation.bitcode_path))
        return link_native(command, error);

    bool succeeded = link_image(command, &translation, &messages, NULL);
    if (messages && (succeeded || !strstr(messages, "undefined"))) {
        fputs(messages, stderr);
        return succeeded;
    }
    /* The source may count on an optimiser: to remove a call of a function that is undefined or
     * forbidden, or to make a constant of an operand of inline assembly. */
    translation.optimise = true;
    return link_image(command, &translation, NULL, error);
}

static void remove_file(gpointer path) {
    g_unlink(path);
    g_free(path);
}

static bool compile_and_link(Command *command, GError **error) {
    g_autofree char *directory = g_dir_make_tmp("aotjit-cc-XXXXXX", error);
    if (!directory)
        return false;
    Build build = {command, directory, g_ptr_array_new_with_free_func(remove_file)};
    bool succeeded = compile_sources(&build, error) && link_program(&build, error);
    g_ptr_array_unref(build.files);
    g_rmdir(directory);
    return succeeded;
}

static bool print_usage(GError **error) {
    g_autofree char *path = installed_file("usage.txt"), *usage = NULL;
    return g_file_get_contents(path, &usage, NULL, error) && fputs(usage, stdout) >= 0;
}

static bool obey(Command *command, GError **error) {
    if (command_has(command, "--help"))
        return print_usage(error);
    if (command_has(command, "--version")) {
        puts("aotjit-cc " AOTJIT_VERSION ", with");
        fflush(stdout);
    }
    return command->links ? compile_and_link(command, error) : compile_only(command, error);
}

int main(int argc, char **argv) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Command) command = command_parse(argv + (argc > 0), &error);
    if (command && obey(command, &error))
        return 0;
    if (error)
        fprintf(stderr, "aotjit-cc: error: %s\n", error->message);
    return 1;
}
