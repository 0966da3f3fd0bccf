/* One variant of one workload, built or not. */
#pragma once

#include "driver/build/workspace.h"
#include "driver/store/run.h"

typedef struct {
    const Workload *workload;
    const Workspace *workspace;
    const Variant *variant;
    const char *size; /* NULL when it serves every size */

    CellStatus status;    /* ok, skipped or build-failed */
    char *message;        /* why it is not ok */
    char *log;            /* all that a failed build printed */
    char *shortage;       /* why it failed, if that was the machine's fault */
    GHashTable *settings; /* what `describe` in harness/build.mk printed */
    double build_ms;
    int64_t binary_bytes;
} Program;

Program *program_new(const Workload *workload, const Workspace *workspace, const Variant *variant,
                     const char *size);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* A variable of harness/build.mk, such as "LAUNCH"; "" when it is not set. */
const char *program_setting(const Program *program, const char *name);

/* The directory of its build, and the one that it runs in. The caller frees each. */
char *program_out_path(const Program *program);
char *program_directory(const Program *program);

/* What a reader should know of a program that is ok, or NULL. The caller frees it. */
char *program_warning(const Program *program);

/* How the model fares on its branches, or NULL. The caller frees it. */
json_t *program_branches(const Program *program);

/* The steps of a build. Each does nothing to a program that is no longer ok. Programs that share a
 * workspace need the first only once, and those that share PROGRAM the last. */
void program_make_harness(Program *program);
void program_describe(Program *program);
void program_make(Program *program, double timeout_s);

/* The shell script that builds a described program; or NULL, and its `message` says why. The caller
 * frees it. */
char *program_recipe(Program *program);

/* Adds to the set `digests` those of the files that its build and its training read. */
void program_add_input_digests(const Program *program, GHashTable *digests);

/* Gives `program` the outcome of a step that `other` took for both. */
void program_share_outcome(Program *program, const Program *other);

/* Whether a kernel at a size can be run. If not, `message` says why; the caller frees it. */
CellStatus program_status_for(const Program *program, const char *kernel, const char *size,
                              char **message);
