#include "driver/measure/server.h"

#include "driver/measure/launch.h"
#include "driver/support/paths.h"

#include <poll.h>

enum { LOOK_MS = 1, PATIENCE_S = 60 };

struct Server {
    Child *child;
    Mailbox *log;
};

/* Its log has a line when it listens, and one at the start and at the end of each compile. */
static bool is_at_rest(const Server *server) {
    g_autofree char *text = mailbox_text(server->log);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int unfinished = 1;
    for (char **line = lines; *line && **line; line++)
        unfinished += g_str_has_prefix(*line, "compiling ") ? 1 : -1;
    return unfinished <= 0;
}

void server_await_rest(const Server *server) {
    const int64_t until_ns = monotonic_ns() + PATIENCE_S * INT64_C(1000000000);
    struct pollfd end = {server->child->pidfd, POLLIN, 0};
    while (server->child->pid && !is_at_rest(server) && monotonic_ns() < until_ns &&
           poll(&end, 1, LOOK_MS) <= 0)
        continue;
}

Server *server_start(const char *socket) {
    g_autofree char *programs = paths_programs();
    g_autofree char *aotjit = g_build_filename(programs, "aotjit", NULL);
    Server *server = g_new(Server, 1);
    server->log = mailbox_new();
    server->child = child_start_helper((const char *[]){aotjit, "serve", socket, NULL},
                                       server->log->descriptor);
    server_await_rest(server);
    return server;
}

int64_t server_stop(Server *server) {
    child_stop_helper(server->child);
    const int64_t cpu_ns = server->child->cpu_ns;
    child_free(server->child);
    mailbox_free(server->log);
    g_free(server);
    return cpu_ns;
}
