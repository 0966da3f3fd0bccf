/* The relay: with `server=`, a program starts this in the compiler's place, and it passes the
 * requests on. So the socket is in a process of its own, where the program cannot notice it. */
#include "jit/common/clock.h"
#include "jit/compiler/answering.h"
#include "jit/compiler/host.h"
#include "jit/server/wire.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/utsname.h>
#include <unistd.h>

/* Longer than a server lets a request wait and compile. */
static const uint64_t LONGEST_ANSWER_NS = UINT64_C(100) * NS_PER_SECOND;

static Exchange *exchange;
static int server = -1;

static _Noreturn void lose_server(const char *reason) {
    exchange->has_lost_server = true;
    answering_give_up(reason);
}

static void check(const char *error) {
    if (error)
        lose_server(error);
}

static int connect_to(const char *path) {
    struct sockaddr_un address;
    int error = wire_approach(path, &address);
    check(error ? strerror(error) : NULL);
    int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    if (connection < 0)
        lose_server(strerror(errno));
    wire_set_patience(connection, RELAY_PATIENCE_MS);
    if (TEMP_FAILURE_RETRY(connect(connection, (struct sockaddr *)&address, sizeof address)) != 0)
        check(errno == ECONNREFUSED ? "no server is listening there"
              : errno == EAGAIN     ? "it does not answer"
                                    : strerror(errno));
    check(chdir("/") != 0 ? strerror(errno) : wire_check_peer(connection));
    return connection;
}

/* The answer's body goes where the program looks for code. */
static char *answer_body(void) {
    return (char *)exchange + offsetof(Exchange, compiled);
}

static MessageKind converse(MessageKind kind, const struct iovec *parts, size_t count) {
    const char *send_error = wire_send(server, kind, parts, count);
    if (send_error && errno == EAGAIN) /* else a refusal may be there to read */
        check(send_error);
    uint64_t until_ns = clock_now_ns() + LONGEST_ANSWER_NS;
    Header header;
    do {
        check(wire_receive_header(server, &header));
        check(header.bytes > MOST_COMPILED_BYTES ? "its answer is too long" : NULL);
        check(wire_receive_body(server, &header, answer_body()));
        check(clock_now_ns() > until_ns ? "it takes too long" : NULL);
    } while (header.kind == MESSAGE_WORKING);
    exchange->records_bytes = header.bytes;
    answer_body()[header.bytes] = '\0';
    check(header.kind == MESSAGE_REFUSAL ? answer_body() : send_error);
    return (MessageKind)header.kind;
}

static void expect(bool is_in_order) {
    check(is_in_order ? NULL : "its answer makes no sense");
}

static MessageKind send_program(const Image *image) {
    static const char padding[sizeof(Slot)];
    host_describe(&exchange->cpu);
#define TABLE_PARTS(name, type, meaning)                                                           \
    {(void *)image->name, image->name##_length * sizeof(type)},                                    \
        {(void *)padding, -(image->name##_length * sizeof(type)) % sizeof(Slot)},
    const struct iovec parts[] = {{&exchange->cpu, sizeof(Cpu)}, SOURCE_TABLES(TABLE_PARTS)};
#undef TABLE_PARTS
    return converse(MESSAGE_PROGRAM, parts, sizeof parts / sizeof *parts);
}

static void introduce_program(void) {
    const Image image = answering_image();
    Hello hello = {.key = exchange->key, .layout = exchange->layout};
    struct utsname system;
    uname(&system);
    snprintf(hello.machine, sizeof hello.machine, "%s", system.machine);
    snprintf(hello.identity, sizeof hello.identity, "%s", image.identity);
    layout_pack_source(&hello.layout);
    MessageKind kind = converse(MESSAGE_HELLO, &(struct iovec){&hello, sizeof hello}, 1);
    if (kind == MESSAGE_WANTS_PROGRAM)
        kind = send_program(&image);
    expect(kind == MESSAGE_WELCOME);
}

/* Returns why the function cannot be compiled, or NULL. */
static const char *pass_request_on(void) {
    Query query = {exchange->request, exchange->code_address};
    const struct iovec parts[] = {
        {&query, sizeof query},
        {exchange_live_tables(exchange), layout_pack_live(&exchange->layout)}};
    MessageKind kind = converse(MESSAGE_REQUEST, parts, sizeof parts / sizeof *parts);
    expect(kind == MESSAGE_COMPILED || kind == MESSAGE_CACHED || kind == MESSAGE_FAILED);
    exchange->is_cached = kind == MESSAGE_CACHED;
    return kind == MESSAGE_FAILED ? answer_body() : NULL;
}

int main(int argc, char **argv) {
    exchange = answering_start(argc, argv);
    answering_reply(argc > 4 ? NULL : "it was given no socket");
    while (answering_await_request()) {
        if (server < 0) {
            server = connect_to(argv[4]);
            introduce_program();
        }
        answering_reply(pass_request_on());
    }
    _Exit(0);
}
