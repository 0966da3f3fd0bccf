/* `meddler HOW SERVER SOCKET` listens on SOCKET for one client, and passes messages between it and
 * SERVER, with one change:
 *
 *   cut      the first code is broken off half way
 *   damage   a bit of it is flipped
 *   version  the client is of another version
 *   old-cpu  the client has the oldest CPU of its kind
 *   stall    the client's first request stops half way, and the connection stays
 *   garbage  that request is nonsense, under a right checksum
 *   stranger nothing, but it listens as another user
 */
#include "jit/common/hash.h"
#include "jit/server/wire.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { ANOTHER_USER = 12345 };

static const char *how;

static bool does(const char *change) {
    return strcmp(how, change) == 0;
}

static void alter(Header *header, char *body) {
    if (does("version") && header->kind == MESSAGE_HELLO)
        header->version[0] ^= 1;
    if (does("version") && header->kind == MESSAGE_REFUSAL)
        header->version[0] ^= 1;
    if (does("old-cpu") && header->kind == MESSAGE_HELLO)
        ((Hello *)body)->key++;
    if (does("old-cpu") && header->kind == MESSAGE_PROGRAM)
        *(Cpu *)body = (Cpu){"x86-64", "+sse2"};
    if (does("garbage") && header->kind == MESSAGE_REQUEST)
        memset(body, 0x5a, header->bytes);
    header->checksum = hash_bytes(HASH_START, body, header->bytes);
    if (does("damage") && header->kind == MESSAGE_COMPILED)
        body[header->bytes / 2] ^= 1;
}

static bool pass_on(int from, int to) {
    static _Alignas(Slot) char body[1 << 20];
    Header header;
    if (recv(from, &header, sizeof header, MSG_WAITALL) != sizeof header ||
        header.bytes > sizeof body ||
        (header.bytes && recv(from, body, header.bytes, MSG_WAITALL) != (ssize_t)header.bytes))
        return false;
    alter(&header, body);
    bool is_cut = does("cut") && header.kind == MESSAGE_COMPILED;
    bool stalls = does("stall") && header.kind == MESSAGE_REQUEST;
    send(to, &header, sizeof header, MSG_NOSIGNAL);
    send(to, body, is_cut || stalls ? header.bytes / 2 : header.bytes, MSG_NOSIGNAL);
    if (stalls && puts("stalled") >= 0 && fflush(stdout) == 0)
        pause();
    return !is_cut;
}

static struct sockaddr *address_of(const char *path) {
    static struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    return (struct sockaddr *)&address;
}

int main(int argc, char **argv) {
    if (argc != 4)
        return 2;
    how = argv[1];
    int server = socket(AF_UNIX, SOCK_STREAM, 0), listener = socket(AF_UNIX, SOCK_STREAM, 0);
    if (server < 0 || listener < 0 ||
        connect(server, address_of(argv[2]), sizeof(struct sockaddr_un)) != 0 ||
        bind(listener, address_of(argv[3]), sizeof(struct sockaddr_un)) != 0 ||
        (does("stranger") && setuid(ANOTHER_USER) != 0) || listen(listener, 1) != 0)
        return 1;
    puts("listening");
    fflush(stdout);
    int client = accept(listener, NULL, NULL);
    if (client < 0)
        return 1;
    for (struct pollfd ends[] = {{client, POLLIN, 0}, {server, POLLIN, 0}}; poll(ends, 2, -1) > 0;)
        if (!(ends[1].revents ? pass_on(server, client) : pass_on(client, server)))
            break;
    return 0;
}
