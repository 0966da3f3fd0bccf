#include "driver/build/environment.h"

#include "driver/support/files.h"
#include "driver/support/strings.h"

#include <unistd.h>

/* These choose a tool, or where it finds its headers and libraries. */
#define DECISIVE                                                                                   \
    "^(GCC|CPATH|C_INCLUDE_PATH|LIBRARY_PATH|LD_LIBRARY_PATH|LD_RUN_PATH|COMPILER_PATH|"           \
    "GCC_EXEC_PREFIX|CONDA_BUILD_SYSROOT|NIX_(CC|CFLAGS|LDFLAGS|BINTOOLS|STORE)\\w*)="

/* These lead to a tool too, but one that a build's KEY or manifest names. */
#define HELPFUL                                                                                    \
    "^(PATH|HOME|LLVM_CONFIG|GRAALVM_HOME|JAVA_HOME|NODE|GOROOT|XDG_(CACHE|CONFIG|DATA)_HOME|"     \
    "CCACHE_DIR|(PYENV|ASDF|MISE|VOLTA|SPACK)_\\w+|\\w*_LICENSE_FILE)="

static GPtrArray *assignments_matching(const char *pattern) {
    g_autoptr(GRegex) wanted = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    GPtrArray *assignments = strings_new();
    for (char **assignment = environ; *assignment; assignment++)
        if (g_regex_match(wanted, *assignment, 0, NULL))
            strings_add(assignments, *assignment);
    return assignments;
}

/* $(NAME), ${NAME}, $$NAME or `ifdef NAME`. harness/build.mk drops those that are its own. */
static GStrv add_named_in(GStrv environment, const char *path) {
    g_autofree char *text = file_text(path, NULL);
    g_autoptr(GRegex) use =
        g_regex_new("(?:\\$[({$]|ifn?def )\\{?(?!MAKE|SHELL)(\\w+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(use, text ? text : "", 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        if (g_getenv(name))
            environment = g_environ_setenv(environment, name, g_getenv(name), true);
    }
    return environment;
}

GStrv environment_for_build(const VariantFile *variant) {
    g_autoptr(GPtrArray) kept = assignments_matching(DECISIVE "|" HELPFUL);
    for (int i = 0; environ[i]; i++)
        strings_addf(kept, "AOTJIT_CALLER_%d=%s", i, environ[i]);
    const char *temporary = g_get_tmp_dir();
    if (g_path_is_absolute(temporary) && g_file_test(temporary, G_FILE_TEST_IS_DIR) &&
        access(temporary, W_OK) == 0)
        strings_addf(kept, "TMPDIR=%s", temporary);
    strings_add(kept, "LC_ALL=C");
    GStrv environment = g_strdupv((char **)kept->pdata);
    if (!g_strcmp0(g_getenv("GCC"), ""))
        environment = g_environ_unsetenv(environment, "GCC");
    return variant ? add_named_in(environment, variant->path) : environment;
}

/* PATH differs from shell to shell, so what counts is the tools that it finds. */
char *environment_identity(void) {
    g_autoptr(GPtrArray) facts = assignments_matching(DECISIVE);
    strings_sort(facts);
    for (const char **tool = (const char *[]){"gcc", "as", "ld", NULL}; *tool; tool++) {
        g_autofree char *path = g_find_program_in_path(*tool);
        strings_add(facts, path ? path : "");
    }
    g_autofree char *text = g_strjoinv("\n", (char **)facts->pdata);
    return g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
}
