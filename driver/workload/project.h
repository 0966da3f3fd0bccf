/* A whole program: one with its own main and its own build, which is timed from launch to exit. */
#pragma once

#include "driver/support/error.h"

#define PROGRAM_KERNEL "main"
#define UPSTREAM "upstream"

/* The lists hold strings. Paths start at the workload's directory. */
typedef struct {
    char *program; /* NULL in a workload of kernels */
    char *build;   /* a shell command, or NULL to compile and link the C files */
    GPtrArray *arguments;
    char *input; /* or NULL */
    GPtrArray *outputs;
    bool checks_output; /* besides the exit status */
    char *package;      /* whose source is the folder UPSTREAM of each copy; or NULL */
    char *typed;        /* the options that describe it, if it has no workload.ini; quoted */

    GPtrArray *files; /* all that a private copy needs, each folder before what is in it */
    char *hash;       /* of those, and of the build */
} Project;

void project_clear(Project *project);

/* `path` as it is from `directory`, without "./"; NULL with a usage error if it leads outside. */
char *project_inner_path(const char *directory, const char *path, GError **error);

/* An argument for a program that runs in a copy of `directory`: a path into the directory leads
 * into the copy, and one that starts with ".." still leads out of the original. The caller frees
 * it. */
char *project_redirect(const char *directory, const char *word);

/* `text` with `size` in place of {size} and {case}. The caller frees it. */
char *project_fill(const char *text, const char *size);
