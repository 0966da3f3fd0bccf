/* A workload's build directory. It has a plain name and links to all that Make needs, so that Make
 * never sees a user's text. One aotjit at a time holds it; a second gets another. */
#pragma once

#include "driver/build/variant.h"
#include "driver/support/child.h"
#include "driver/workload/workload.h"

typedef struct {
    char *path;
    int lock;
} Workspace;

/* Empties the directory first if its builds were for other sources, tools or another CPU. */
Workspace *workspace_open(const Workload *workload, GError **error);
void workspace_close(Workspace *workspace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workspace, workspace_close)

bool workspace_add_variant(const Workspace *workspace, const VariantFile *file, GError **error);

/* Runs harness/build.mk with `arguments`. `variant` is NULL for the harness, `size` is NULL unless
 * the build is for one size, and `timeout_s` is for each training process. */
Child *workspace_make(const Workspace *workspace, const VariantFile *variant,
                      const GPtrArray *arguments, const char *size, double timeout_s);

/* Removes a file or a tree, if there is one. */
void workspace_remove(const char *path);
