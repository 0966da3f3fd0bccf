/* `aotjit serve`: becomes the compile server, which is a program of the VM's. */
#include "driver/cli/command.h"
#include "driver/support/paths.h"

#include <errno.h>
#include <unistd.h>

#define DEFAULT_MEMORY_MB "1024"

enum { MOST_MEMORY_MB = 1 << 24 };

static ExitStatus run(char **argv, GError **error) {
    g_autofree char *memory = NULL;
    const GOptionEntry options[] = {
        TEXT_OPTION("memory", &memory,
                    "The most for programs, code and messages (default " DEFAULT_MEMORY_MB ")",
                    "MB"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = command_parse(&command_serve, options, argv, 1, 1, error);
    if (!operands)
        return STATUS_USAGE;
    if (memory && !g_ascii_string_to_unsigned(memory, 10, 1, MOST_MEMORY_MB, NULL, NULL)) {
        g_set_error(error, AOTJIT_ERROR, STATUS_USAGE,
                    "--memory: \"%s\" is not a whole number of MB from 1 to %d", memory,
                    MOST_MEMORY_MB);
        return STATUS_USAGE;
    }
    g_autofree char *server = paths_vm("server"), *compiler = paths_vm("compiler");
    execl(server, server, operands[0], memory ? memory : DEFAULT_MEMORY_MB, compiler, NULL);
    g_set_error(error, AOTJIT_ERROR, STATUS_FAILED,
                "cannot run %s: %s; it is built only with LLVM 19 or later", server,
                g_strerror(errno));
    return STATUS_FAILED;
}

const Command command_serve = {
    .name = "serve",
    .arguments = "SOCKET",
    .summary = "compile for many processes of the VM, and share their profiles and code",
    .examples = "  aotjit serve ~/jit.socket &\n"
                "  AOTJIT_OPTIONS=server=$HOME/jit.socket ./program\n",
    .run = run,
};
