#include "jit/cc/process.h"

GStrvBuilder *process_begin(const char *program) {
    GStrvBuilder *builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    return builder;
}

bool process_run(GStrvBuilder *builder, char **output, char **messages, GError **error) {
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    int status;
    return g_spawn_sync(NULL, arguments, NULL,
                        G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                        output, messages, &status, error) &&
           g_spawn_check_wait_status(status, NULL);
}
