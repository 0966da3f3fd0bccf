#include "jit/server/client.h"

#include "jit/common/clock.h"
#include "jit/server/heartbeat.h"
#include "jit/server/log.h"
#include "jit/server/store.h"

#include <inttypes.h>
#include <poll.h>
#include <string.h>
#include <sys/utsname.h>

enum {
    PATIENCE_MS = 10000, /* a relay leaves after half a second without work */
    LARGEST_SHARE = 4,   /* of the room, for one message */
};

static const uint64_t LONGEST_WAIT_NS = UINT64_C(30) * NS_PER_SECOND;
static const char NONSENSE[] = "a message makes no sense";
static const char NO_ROOM[] = "it has no room for the program; see `aotjit serve --memory`";

typedef struct Client {
    int socket;
    bool has_left;
    size_t held_bytes; /* of the room, for its latest message */
    Program *program;
} Client;

static struct {
    size_t bytes;
    _Atomic size_t held_bytes;
} room;

void client_set_room(size_t bytes) {
    room.bytes = bytes;
}

static bool hold_room(Client *client, size_t bytes) {
    size_t growth = bytes - client->held_bytes; /* wraps when it shrinks */
    client->held_bytes = bytes;
    return (room.held_bytes += growth) <= room.bytes;
}

static void tell(Client *client, MessageKind kind, const struct iovec *parts, size_t count) {
    heartbeat_stop(client->socket);
    client->has_left = client->has_left || wire_send(client->socket, kind, parts, count);
}

static void tell_text(Client *client, MessageKind kind, const char *text) {
    tell(client, kind, &(struct iovec){(char *)text, strlen(text)}, 1);
}

static void tell_records(Client *client, MessageKind kind, GBytes **records, size_t count) {
    g_autofree struct iovec *parts = g_new(struct iovec, count);
    for (size_t i = 0; i < count; i++)
        parts[i].iov_base = (void *)g_bytes_get_data(records[i], &parts[i].iov_len);
    tell(client, kind, parts, count);
}

static bool has_hung_up(const Client *client) {
    return poll(&(struct pollfd){client->socket, POLLRDHUP, 0}, 1, 0) > 0;
}

/* Like the functions below, this returns why the connection must end, or NULL. The caller frees
 * `body` in either case. */
static const char *receive(Client *client, MessageKind kind, size_t bytes, char **body) {
    Header header;
    hold_room(client, 0);
    const char *error = wire_receive_header(client->socket, &header);
    if (error)
        return error;
    heartbeat_start(client->socket); /* until it is told anything */
    if (header.kind != kind || header.bytes != bytes)
        return NONSENSE;
    if (bytes > room.bytes / LARGEST_SHARE || !hold_room(client, bytes) ||
        !(*body = g_try_malloc(bytes)))
        return NO_ROOM;
    return wire_receive_body(client->socket, &header, *body);
}

/* As far as the server itself relies on it. The rest can harm only a compiler. */
static bool is_sound(const Subject *subject) {
    const Image image =
        layout_image(&subject->hello.layout, NULL, subject->tables, subject->tables);
    for (Word i = 0; i < image.functions_length; i++) {
        const FunctionInfo *info = &image.functions[i];
        if (info->name >= image.strings_length ||
            (uint64_t)info->first_site + info->site_length > image.sites_length)
            return false;
    }
    return image.strings_length && !image.strings[image.strings_length - 1] && *subject->cpu.name;
}

static const char *receive_program(Client *client, const Hello *hello) {
    Subject subject = {.hello = *hello};
    subject.table_bytes = layout_pack_source(&subject.hello.layout);
    subject.live_bytes = layout_pack_live(&subject.hello.layout);
    if (memcmp(&subject.hello, hello, sizeof *hello) != 0 ||
        !memchr(hello->identity, '\0', sizeof hello->identity))
        return NONSENSE;
    if (subject.table_bytes + subject.live_bytes > room.bytes / LARGEST_SHARE)
        return NO_ROOM;
    tell(client, MESSAGE_WANTS_PROGRAM, NULL, 0);
    g_autofree char *body = NULL;
    const char *error = receive(client, MESSAGE_PROGRAM, sizeof(Cpu) + subject.table_bytes, &body);
    if (error)
        return error;
    memcpy(&subject.cpu, body, sizeof(Cpu));
    subject.tables = memmove(body, body + sizeof(Cpu), subject.table_bytes);
    if (!is_sound(&subject))
        return NONSENSE;
    body = NULL;
    client->program = store_add(&subject);
    return client->program ? NULL : NO_ROOM;
}

static const char *welcome(Client *client) {
    g_autofree char *body = NULL;
    const char *error = receive(client, MESSAGE_HELLO, sizeof(Hello), &body);
    if (error)
        return error;
    const Hello *hello = (const Hello *)body;
    struct utsname system;
    uname(&system);
    if (strncmp(hello->machine, system.machine, sizeof system.machine) != 0)
        return "it runs on another architecture";
    client->program = store_find(hello);
    error = client->program ? NULL : receive_program(client, hello);
    if (!error)
        tell(client, MESSAGE_WELCOME, NULL, 0);
    return error;
}

/* If the client leaves meanwhile, a later one gains. The turn ends before it is told, since it may
 * be slow to read. */
static const char *compile(Client *client, const Query *query, const Image *image, char *live) {
    const Subject *subject = store_subject(client->program);
    Worker *worker = store_worker(client->program);
    const char *name = image_function_name(image, query->request.function);
    log_line("compiling %s for %.*s", name, (int)sizeof subject->cpu.name, subject->cpu.name);
    store_share_profile(client->program, image);
    const char *error = worker_compile(worker, subject, query, live);
    g_autofree char *failure = g_strdup(error ? error : worker->exchange->error);
    g_autoptr(GBytes) record = NULL;
    if (*failure) {
        log_line("cannot compile %s: %.*s", name, (int)strcspn(failure, "\n"), failure);
        worker_stop(worker);
    } else {
        record = store_keep(client->program, &worker->exchange->compiled, &query->request, image);
        log_line("compiled %s in %" PRIu64 " ms", name, worker->exchange->cpu_ns / NS_PER_MS);
    }
    store_end_turn(client->program);
    if (record)
        tell_records(client, MESSAGE_COMPILED, &record, 1);
    else if (!error)
        tell_text(client, MESSAGE_FAILED, failure);
    return error;
}

static const char *answer_request(Client *client) {
    const Subject *subject = store_subject(client->program);
    g_autofree char *body = NULL;
    const char *error =
        receive(client, MESSAGE_REQUEST, sizeof(Query) + subject->live_bytes, &body);
    if (error)
        return error;
    const Query *query = (const Query *)body;
    char *live = body + sizeof *query;
    const Image image = layout_image(&subject->hello.layout, NULL, subject->tables, live);
    if (query->request.function >= image.functions_length)
        return NONSENSE;
    store_share_profile(client->program, &image);

    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    uint64_t until_ns = clock_now_ns() + LONGEST_WAIT_NS;
    Outcome outcome;
    while ((outcome = store_look_up(client->program, &query->request, &image, records)) ==
           OUTCOME_WAITED)
        if (has_hung_up(client) || clock_now_ns() > until_ns)
            return "it is too busy";
    if (outcome == OUTCOME_YOUR_TURN)
        return compile(client, query, &image, live);
    tell_records(client, MESSAGE_CACHED, (GBytes **)records->pdata, records->len);
    return NULL;
}

void client_serve(int socket) {
    if (wire_check_peer(socket))
        return;
    wire_set_patience(socket, PATIENCE_MS);
    Client client = {.socket = socket};
    const char *error = welcome(&client);
    while (!error && !client.has_left)
        error = answer_request(&client);
    hold_room(&client, 0);
    if (client.program)
        store_release(client.program);
    if (error)
        tell_text(&client, MESSAGE_REFUSAL, error);
}
