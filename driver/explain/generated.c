#include "driver/explain/generated.h"

#include "jit/common/jitdump.h"

#include <string.h>

typedef struct {
    const char *at, *end;
} Cursor;

static bool take(Cursor *cursor, void *target, size_t bytes) {
    if ((size_t)(cursor->end - cursor->at) < bytes)
        return false;
    memcpy(target, cursor->at, bytes);
    cursor->at += bytes;
    return true;
}

static const char *take_text(Cursor *cursor) {
    const char *text = cursor->at, *zero = memchr(text, 0, (size_t)(cursor->end - text));
    cursor->at = zero ? zero + 1 : cursor->end;
    return zero ? text : "";
}

static void read_lines(Cursor record, GArray *lines, Source *source) {
    JitdumpLines head;
    if (!take(&record, &head, sizeof head))
        return;
    for (JitdumpLine line; take(&record, &line, sizeof line);) {
        const RoutineLine own = {line.address - head.address,
                                 source_place(source, take_text(&record), (int)line.line)};
        g_array_append_val(lines, own);
    }
}

static void read_code(Cursor record, GArray *lines, GPtrArray *routines) {
    JitdumpCode head;
    if (!take(&record, &head, sizeof head))
        return;
    const char *name = take_text(&record);
    Routine *routine = routine_new(name, NULL, head.address, (uint64_t)(record.end - record.at));
    routine->code = g_bytes_new(record.at, routine->bytes);
    g_array_append_vals(routine->lines, lines->data, lines->len);
    g_array_set_size(lines, 0);
    g_ptr_array_add(routines, routine);
}

GPtrArray *generated_read(const char *directory, int pid, Source *source) {
    GPtrArray *routines = g_ptr_array_new_with_free_func((GDestroyNotify)routine_free);
    g_autofree char *path = g_strdup_printf("%s/jit-%d.dump", directory, pid), *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL) || length < sizeof(JitdumpHeader))
        return routines;
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(RoutineLine));
    Cursor file = {bytes + sizeof(JitdumpHeader), bytes + length};
    for (JitdumpRecord head; take(&(Cursor){file.at, file.end}, &head, sizeof head);
         file.at += head.bytes) {
        if (head.bytes < sizeof head || head.bytes > (size_t)(file.end - file.at))
            break;
        const Cursor record = {file.at, file.at + head.bytes};
        if (head.kind == JITDUMP_LINES)
            read_lines(record, lines, source);
        else if (head.kind == JITDUMP_CODE)
            read_code(record, lines, routines);
    }
    return routines;
}
