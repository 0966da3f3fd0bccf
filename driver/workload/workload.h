/* A workload directory, as its workload.ini describes it. */
#pragma once

#include "driver/support/ini.h"
#include "driver/workload/project.h"

/* `aotjit bench` measures the core workloads first, and the extended ones only with --all. */
typedef enum { SET_CORE, SET_STANDARD, SET_EXTENDED } WorkloadSet;

/* The lists hold strings (see support/strings.h). The struct owns everything. */
typedef struct {
    char *name;
    char *directory; /* absolute */
    char *ini_path;  /* as the user would type it, for messages */
    bool bundled;
    GPtrArray *options; /* keys and values in turn, if it has no workload.ini; else NULL */
    char *commit;       /* if it is a copy of that commit's files; else NULL */

    char *summary;
    WorkloadSet set;
    bool tuned; /* the suite's own compiler was tuned on it */
    GPtrArray *kernels;
    GPtrArray *sizes; /* whole numbers, or labels when has_cases */
    bool has_cases;
    GPtrArray *train;
    GPtrArray *variants; /* as written, so perhaps with "default" */
    int variants_line;
    GPtrArray *sources; /* every C file, relative to `directory` unless given otherwise */
    GPtrArray *cflags;
    GPtrArray *libs;
    double tolerance;
    int processes;     /* 0 when the stopping rule decides */
    double min_time_s; /* 0 for the default */
    char *size_macro;  /* NULL unless each size has its own build */
    char *claims;      /* the text of claims.ini, or NULL */
    bool wants_lines;  /* its builds are for `aotjit explain`, and have line tables */
    Project project;
} Workload;

/* Reads a directory's workload.ini and claims.ini and finds its sources. Errors are usage errors
 * that name the file and the line. */
Workload *workload_load(const char *directory, GError **error);

/* A whole program in the current directory, which `entries` (IniEntry, from options) describe. */
Workload *workload_from_options(GArray *entries, GError **error);

/* What another copy of its directory holds, under the same name and with the same options. */
Workload *workload_load_twin(const Workload *original, const char *directory, GError **error);

bool workload_is_program(const Workload *workload);

bool workload_trains_on(const Workload *workload, const char *size);

void workload_free(Workload *workload);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Workload, workload_free)

/* The size or case that a report shows as `shown`, such as ~/big.json; else `shown` itself. */
const char *workload_resolve_size(const Workload *workload, const char *shown);

/* Refuses `size` unless it is a whole number without a leading zero. */
bool workload_check_size(const char *size, GError **error);

/* Refuses a kernel that it does not have, or such a size. */
bool workload_check_case(const Workload *workload, const char *kernel, const char *size,
                         GError **error);
