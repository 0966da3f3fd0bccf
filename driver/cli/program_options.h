/* A whole program that the command line describes: `--build COMMAND -- ./PROGRAM ARGUMENT...`. */
#pragma once

#include "driver/workload/workload.h"

/* The keys of workload.ini that are options too. */
#define PROGRAM_OPTIONS(X)                                                                         \
    X(build, "The project's own build, for `-- ./PROGRAM ARGUMENT...`", "COMMAND")                 \
    X(sizes, "Whole numbers to put in place of {size} in its arguments", "A,B")                    \
    X(cases, "Labels to put in place of {case}", "A,B")                                            \
    X(train, "Those of them that PGO trains on (default all)", "A,B")                              \
    X(stdin, "A file to feed it", "FILE")                                                          \
    X(outputs, "Files that it writes, which must agree too", "A,B")                                \
    X(check, "output (the default), or status for a program that prints times", "WHAT")

/* Each is NULL unless it was given. */
typedef struct {
#define FIELD(key, help, placeholder) char *key##_text;
    PROGRAM_OPTIONS(FIELD)
#undef FIELD
} ProgramOptions;

/* The Workloads that a command is about. `argv` is all that was typed, and `operands` are the words
 * in it that are no options; without any, it is about the bundled ones up to `widest`. */
GPtrArray *program_options_workloads(const ProgramOptions *options, char **argv, char **operands,
                                     WorkloadSet widest, GError **error);
