#include "driver/explain/routine.h"

Routine *routine_new(const char *name, const char *binary, uint64_t address, uint64_t bytes) {
    Routine *routine = g_new(Routine, 1);
    *routine = (Routine){.name = g_utf8_make_valid(name, -1),
                         .binary = g_strdup(binary),
                         .address = address,
                         .bytes = bytes,
                         .lines = g_array_new(false, false, sizeof(RoutineLine)),
                         .samples = g_array_new(false, false, sizeof(uint64_t))};
    return routine;
}

void routine_free(Routine *routine) {
    g_free(routine->name);
    g_free(routine->binary);
    g_clear_pointer(&routine->code, g_bytes_unref);
    g_array_unref(routine->lines);
    g_array_unref(routine->samples);
    g_free(routine);
}

SourcePlace routine_place(const Routine *routine, uint64_t offset) {
    SourcePlace place = {0};
    for (guint i = 0; i < routine->lines->len; i++)
        if (g_array_index(routine->lines, RoutineLine, i).offset <= offset)
            place = g_array_index(routine->lines, RoutineLine, i).place;
    return place;
}
