/* A workload's source files, found from the names that compilers have recorded. */
#pragma once

#include "driver/build/program.h"

/* `file` starts at the workload's directory, and is NULL if the line is not the workload's. It is
 * an interned string, which is never freed. */
typedef struct {
    const char *file;
    int line;
} SourcePlace;

typedef struct Source Source;

/* As one program was built from it. */
Source *source_open(const Program *program);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

SourcePlace source_place(Source *source, const char *recorded_name, int line);

/* As valid UTF-8, and without the indentation; "" if there is none. The caller frees it. */
char *source_line_text(const Source *source, SourcePlace place);

/* Sets "file" and "line", if the place is known. */
void source_place_describe(SourcePlace place, json_t *object);
