#include "driver/explain/source.h"

#include "driver/support/strings.h"

#include <stdlib.h>
#include <string.h>

struct Source {
    char *directory;
    const Workload *workload;
    GHashTable *files; /* recorded name -> interned name, or NULL */
};

Source *source_open(const Program *program) {
    Source *source = g_new(Source, 1);
    *source = (Source){program_directory(program), program->workload,
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return source;
}

void source_free(Source *source) {
    g_hash_table_unref(source->files);
    g_free(source->directory);
    g_free(source);
}

static bool ends_with_path(const char *path, const char *end) {
    const size_t length = strlen(path), end_length = strlen(end);
    return g_str_has_suffix(path, end) &&
           (length == end_length || path[length - end_length - 1] == '/');
}

/* A build may have compiled it in any folder of the tree, and named it from there. */
static const char *search(const Source *source, const char *name) {
    const GPtrArray *files = workload_is_program(source->workload) ? source->workload->project.files
                                                                   : source->workload->sources;
    g_autofree char *rooted = g_canonicalize_filename(name, "/");
    for (const char *const *file = strings_view(files); *file; file++) {
        g_autofree char *path = g_canonicalize_filename(*file, source->directory);
        if (ends_with_path(path, rooted + 1))
            return g_intern_string(*file);
    }
    return NULL;
}

static const char *find(const Source *source, const char *name) {
    g_autofree char *path = g_canonicalize_filename(name, source->directory);
    g_autofree char *real = realpath(path, NULL), *root = realpath(source->directory, NULL);
    if (real && root && g_str_has_prefix(real, root) && real[strlen(root)] == '/')
        return g_intern_string(real + strlen(root) + 1);
    return search(source, name);
}

SourcePlace source_place(Source *source, const char *recorded_name, int line) {
    if (line <= 0 || !*recorded_name)
        return (SourcePlace){0};
    if (!g_hash_table_contains(source->files, recorded_name))
        g_hash_table_insert(source->files, g_strdup(recorded_name),
                            (char *)find(source, recorded_name));
    const char *file = g_hash_table_lookup(source->files, recorded_name);
    return (SourcePlace){file, file ? line : 0};
}

char *source_line_text(const Source *source, SourcePlace place) {
    g_autofree char *path = g_canonicalize_filename(place.file, source->directory), *text = NULL;
    const char *start = g_file_get_contents(path, &text, NULL, NULL) ? text : "";
    for (int line = 1; line < place.line && *start; line++) {
        start += strcspn(start, "\n");
        start += *start != '\0';
    }
    return g_strstrip(g_utf8_make_valid(start, (gssize)strcspn(start, "\n")));
}

void source_place_describe(SourcePlace place, json_t *object) {
    if (!place.file)
        return;
    g_autofree char *file = g_utf8_make_valid(place.file, -1);
    field_set(object, "file", file);
    json_object_set_new(object, "line", json_integer(place.line));
}
