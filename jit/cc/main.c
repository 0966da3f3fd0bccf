/* aotjit-cc: a C compiler driver whose objects hold bitcode and whose executables hold the VM. */
#include "jit/cc/compile.h"
#include "jit/cc/dialect.h"
#include "jit/cc/link.h"

#include <stdio.h>

static bool print_usage(GError **error) {
    g_autofree char *path = files_installed("usage.txt"), *usage = NULL;
    return g_file_get_contents(path, &usage, NULL, error) && fputs(usage, stdout) >= 0;
}

static bool obey(Command *command, GError **error) {
    if (command_has(command, "--help"))
        return print_usage(error);
    if (command_has(command, "--version")) {
        puts("aotjit-cc " AOTJIT_VERSION ", with");
        fflush(stdout);
    }
    if (!dialect_drop_options(command, error))
        return false;
    if (command->goal == GOAL_OTHER)
        return compile_pass_on(command, error);
    g_autoptr(Scratch) scratch = scratch_new(error);
    if (!scratch)
        return false;
    if (command->goal == GOAL_OBJECTS)
        return compile_objects(command, scratch, error);
    return compile_for_link(command, scratch, error) && link_output(command, scratch, error);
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
