#include "jit/cc/link.h"

#include "jit/cc/fixtures.h"
#include "jit/cc/inputs.h"
#include "jit/cc/object.h"
#include "jit/cc/process.h"
#include "jit/cc/sections.h"
#include "jit/cc/surroundings.h"
#include "jit/cc/translate.h"

#include <stdio.h>

enum { MOST_PROBE_BYTES = 8192 }; /* of bitcode */

static const char OPTIMISE_BITCODE[] = "-Wl,--lto-newpm-passes=default<O2>";

typedef struct Link {
    const Command *command;
    Scratch *scratch;
    GError **error;
} Link;

/* The two options are GNU ld's defaults: a version script may name a symbol that is not there, and
 * __start_x keeps the sections called x. */
static GStrvBuilder *begin_link(const char *output) {
    GStrvBuilder *clang = process_begin(CLANG_PATH);
    g_strv_builder_add_many(clang, "-Qunused-arguments", "-o", output,
                            "-Wl,--undefined-version,-z,nostart-stop-gc", NULL);
    return clang;
}

static bool add_inputs(const Link *link, Part part, GStrvBuilder *clang) {
    bool succeeded = inputs_add(link->command, link->scratch, part, clang, link->error);
    g_strv_builder_add(clang, "-fuse-ld=lld");
    return succeeded;
}

/* Dead symbols are kept, since the linker cannot see which of them inline assembly names. */
static bool merge_bitcode(const Link *link, const char *output, Surroundings *surroundings) {
    g_autoptr(GStrvBuilder) clang = begin_link(output);
    g_strv_builder_add(clang, "-Wl,--plugin-opt=emit-llvm,--lto-newpm-passes=verify,"
                              "-mllvm,-compute-dead=false");
    /* lld keeps the names of values only if it is to save some of its work, and this is the least.
     */
    g_strv_builder_add(clang, "-Wl,--save-temps=resolution");
    surroundings_ask(clang);
    g_autofree char *answers = NULL;
    bool is_merged =
        add_inputs(link, PART_BITCODE, clang) && process_run(clang, &answers, NULL, link->error);
    g_autofree char *saved = g_strconcat(output, ".resolution.txt", NULL);
    remove(saved);
    if (!is_merged)
        return false;
    *surroundings = surroundings_read(link->command, answers);
    return true;
}

/* The mark is loaded and retained, so that neither `strip` nor --gc-sections removes it. */
static bool link_native(const Link *link) {
    static const char text[] = ".section " OPTIMISED_SECTION ",\"aR\"\n.byte 0\n"
                               ".section .note.GNU-stack\n";
    g_autoptr(GBytes) mark = g_bytes_new_static(text, strlen(text));
    const char *mark_path = scratch_write(link->scratch, "mark.s", mark, link->error);
    if (!mark_path)
        return false;
    g_autoptr(GStrvBuilder) clang = begin_link(command_output(link->command));
    g_strv_builder_add_many(clang, OPTIMISE_BITCODE, mark_path, NULL);
    return add_inputs(link, PART_OPTIMISED, clang) && process_run(clang, NULL, NULL, link->error);
}

static bool link_partly(const Link *link) {
    if (!inputs_are_all_bitcode(link->command))
        return link_native(link);
    const char *merged = scratch_path(link->scratch, "merged.bc");
    Surroundings unused;
    return merge_bitcode(link, merged, &unused) &&
           fixtures_attach_all(link->command, merged, link->error) &&
           object_write(link->command, link->scratch, merged, command_output(link->command),
                        link->error);
}

/* A configure script learns whether a function exists from whether a tiny program links, which may
 * name it only in code or data that nothing uses. The program leaves those out, so a native link
 * that keeps them gives the answer. */
static bool fails_as_probe(const Link *link, const char *bitcode_path) {
    g_autoptr(GBytes) bitcode = files_read(bitcode_path);
    if (g_bytes_get_size(bitcode) > MOST_PROBE_BYTES)
        return false;
    LIST_EACH (word, link->command->words)
        if (g_str_has_suffix(word->text, "-gc-sections"))
            return false;
    g_autoptr(GStrvBuilder) clang = begin_link(scratch_path(link->scratch, "probe"));
    g_strv_builder_add_many(clang, OPTIMISE_BITCODE, "-rdynamic", NULL);
    if (!add_inputs(link, PART_BITCODE, clang))
        return true;
    g_autofree char *output = NULL, *messages = NULL;
    if (process_run(clang, &output, &messages, NULL) || !messages ||
        !g_regex_match_simple("undefined symbol: (?!aotjit_)", messages, G_REGEX_RAW, 0))
        return false;
    fputs(messages, stderr);
    return true;
}

static bool report_profile(const Link *link, const Stored *profile) {
    bool is_fatal = link->command->needs_fresh_profile;
    for (char **line = profile->complaints; line && *line; line++)
        fprintf(stderr, "aotjit-cc: %s: %s\n", is_fatal ? "error" : "warning", *line);
    return !is_fatal || !profile->complaints || !*profile->complaints;
}

/* Debian's gcc leaves out the libraries that are not needed too. */
static bool link_image(const Link *link, const Translation *translation, char **messages) {
    g_autoptr(GStrvBuilder) clang = begin_link(command_output(link->command));
    g_strv_builder_add_many(clang, "-Wl,--as-needed", translation->object_path,
                            link->command->is_static ? "-static" : NULL, NULL);
    return add_inputs(link, PART_NONE, clang) && process_run(clang, NULL, messages, link->error);
}

static bool link_with_vm(const Link *link, const Translation *translation, char **messages) {
    g_autofree char *runtime = files_installed(
        command_has(link->command, "-fsanitize=thread") ? "libruntime-tsan.a" : "libruntime.a");
    g_autoptr(GStrvBuilder) clang = begin_link(command_output(link->command));
    g_strv_builder_add(clang, translation->object_path);
    if (!add_inputs(link, PART_NONE, clang))
        return false;
    /* Last, as libc is, so that its hooks yield to a weak function or an archive's member. */
    g_strv_builder_add_many(clang, "-u", "aotjit_interpret", runtime, NULL);
    return process_run(clang, NULL, messages, link->error) &&
           sections_seal(command_output(link->command), link->error);
}

static bool translate_and_link(const Link *link, const Translation *translation, char **messages) {
    return translate_program(translation, link->error) &&
           (translation->image ? link_image : link_with_vm)(link, translation, messages);
}

static bool link_without_bitcode(const Link *link) {
    g_autoptr(GStrvBuilder) clang = begin_link(command_output(link->command));
    if (link->command->is_image && link->command->is_static)
        g_strv_builder_add(clang, "-static");
    return add_inputs(link, PART_NONE, clang) && process_run(clang, NULL, NULL, link->error);
}

static bool link_program(const Link *link, const ImageOptions *image, const Model *model) {
    g_autofree char *compiler = files_installed("compiler"), *messages = NULL;
    Translation translation = {.bitcode_path = scratch_path(link->scratch, "program.bc"),
                               .object_path = scratch_path(link->scratch, "program.o"),
                               .compiler_path = compiler,
                               .optimise = image && image->profile && image->profile->was_optimised,
                               .is_hybrid = link->command->is_hybrid,
                               .image = image,
                               .model = model,
                               .branches_path = link->command->branches_path};
    if (!merge_bitcode(link, translation.bitcode_path, &translation.surroundings))
        return false;
    if (!object_is_plain_bitcode(translation.bitcode_path))
        return link_without_bitcode(link);
    if (fails_as_probe(link, translation.bitcode_path))
        return false;
    g_autofree char *fixtures = image ? NULL : fixtures_gather(link->command);
    translation.fixtures = fixtures;

    Link first_try = {link->command, link->scratch, NULL};
    bool succeeded = translate_and_link(&first_try, &translation, &messages);
    if (messages && (succeeded || !strstr(messages, "undefined"))) {
        fputs(messages, stderr);
        return succeeded;
    }
    /* The source may count on an optimiser: to remove a call of a function that is undefined or
     * forbidden, or to make a constant of an operand of inline assembly. */
    translation.optimise = true;
    return translate_and_link(link, &translation, NULL);
}

static bool link_program_or_image(const Link *link) {
    const Command *command = link->command;
    if (!command->is_image)
        return link_program(link, NULL, NULL);
    g_autofree char *model_path = files_installed("model");
    g_autoptr(Model) model = command->infers_profile ? model_read(model_path, link->error) : NULL;
    if (command->infers_profile && !model)
        return false;
    g_autoptr(Stored) profile = command->profile_paths.count ? stored_new() : NULL;
    LIST_EACH (path, command->profile_paths)
        if (!stored_read(profile, *path, link->error))
            return false;
    ImageOptions image = command->image;
    image.profile = profile;
    image.keep_lines = command_has(command, "-g1") || command_has(command, "-gline-tables-only");
    if (!link_program(link, &image, model))
        return false;
    if (!profile || report_profile(link, profile))
        return true;
    if (g_file_test(command_output(command), G_FILE_TEST_IS_REGULAR))
        remove(command_output(command));
    return false;
}

static void warn_of_surprises(const Command *command) {
    g_autoptr(GBytes) output = files_read(command_output(command));
    if (sections_include(output, UNOPTIMISED_SECTION))
        fprintf(stderr,
                "aotjit-cc: warning: part of %s is native and unoptimised, since an object was "
                "changed by ld or objcopy, or was not named by its path or by -L and -l; compile "
                "it with -fPIC to have it optimised\n",
                command_output(command));
    if (command->is_static && !command->is_image && command->goal == GOAL_PROGRAM)
        fputs("aotjit-cc: warning: -static leaves the system's libraries shared, since the VM "
              "needs the dynamic loader\n",
              stderr);
}

bool link_output(const Command *command, Scratch *scratch, GError **error) {
    Link link = {command, scratch, error};
    bool succeeded = command->goal == GOAL_PROGRAM        ? link_program_or_image(&link)
                     : command->goal == GOAL_PARTIAL_LINK ? link_partly(&link)
                                                          : link_native(&link);
    if (succeeded)
        warn_of_surprises(command);
    return succeeded;
}
